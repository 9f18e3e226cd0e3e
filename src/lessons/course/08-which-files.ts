import { plural, t } from '@lingui/core/macro'
import { nameOf } from '../../core/fs/path'
import { asCode } from '../../wording/as-code'
import type { Lesson } from '../lesson'
import { HDFS } from '../../core/fs/namespace'
import { RECURSIVE } from '../../core/model/settings/rows/listing'
import { DATA, TRAINS, listed, onHdfs } from '../material'

const files = [
  TRAINS,
  { path: `${DATA}/_SUCCESS`, text: '' },
  { path: `${DATA}/.notes`, text: asCode('not for Spark\n') },
  { path: `${DATA}/old/buses.log`, text: asCode('05:40 Olten on time\n') },
]
const fileCount = files.length

export default {
  title: () => t`Which filesystem, and which files`,
  summary: () => t`What happens to a path before anything is split.`,
  scenario: onHdfs(files, 512, 1, '/data/trains.log'),
  steps: [
    {
      start: { conf: { 'fs.defaultFS': 'file:///' } },
      look: { tab: 'paths' },
      ask({ setup }) {
        const { path } = setup.read
        return t`The file is on HDFS, and Spark cannot find it. Where does it look for \`${path}\`, a path with no scheme?`
      },
      answer: () => t`only where fs.defaultFS points`,
      wrongAnswers: () => [t`on HDFS first, then on the local disk`, t`in the home folder`],
      task: () => t`Make Spark find it: put \`${HDFS}\` before the path, or change fs.defaultFS.`,
      solution: { read: { path: TRAINS.path } },
      isMet: ({ facts }) => facts.paths.includes(TRAINS.path),
      see({ paths: [path] }, before) {
        const defaultFS = before.setup.conf['fs.defaultFS']
        return t`Now it reads \`${path}\`. A path with no scheme takes the default filesystem, which was \`${defaultFS}\`. That is why a job can work on a laptop and fail on a cluster.`
      },
    },
    {
      start: { read: { path: '/data' } },
      look: { tab: 'paths' },
      ask: () =>
        t`This folder has a subfolder, and that alone makes Spark fail. Of the ${plural(fileCount, { one: '# file', other: '# files' })} below it, how many are read once Spark may go into subfolders?`,
      answer: ({ paths }) => paths.length,
      wrongAnswers: () => [fileCount, fileCount - 1],
      task: () => t`Use the fix in the error message that reads subfolders too.`,
      solution: { conf: { [RECURSIVE.key]: true } },
      isMet: ({ facts }, _, after) => after.paths.every((path) => facts.paths.includes(path)),
      see({ paths }) {
        const [readCount, names] = [paths.length, listed(paths.map(nameOf))]
        return t`Spark reads ${plural(readCount, { one: '# file', other: '# files' })}: ${names}. Names that start with \`_\` or \`.\` are hidden, which is how Spark reads its own output and skips \`_SUCCESS\`.`
      },
    },
  ],
} satisfies Lesson

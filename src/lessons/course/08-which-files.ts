import { nameOf } from '../../core/fs/path'
import type { Lesson } from '../lesson'
import { HDFS } from '../../core/fs/namespace'
import { RECURSIVE } from '../../core/model/settings/rows/listing'
import { DATA, TRAINS, listed, onHdfs } from '../material'

const files = [
  TRAINS,
  { path: `${DATA}/_SUCCESS`, text: '' },
  { path: `${DATA}/.notes`, text: 'not for Spark\n' },
  { path: `${DATA}/old/buses.log`, text: '05:40 Olten on time\n' },
]

export default {
  title: 'Which filesystem, and which files',
  summary: 'What happens to a path before anything is split.',
  scenario: onHdfs(files, 512, 1, '/data/trains.log'),
  steps: [
    {
      start: { conf: { 'fs.defaultFS': 'file:///' } },
      look: { tab: 'paths' },
      ask: ({ setup }) =>
        `The file is on HDFS, and Spark cannot find it. Where does it look for \`${setup.read.path}\`, a path with no scheme?`,
      answer: () => 'only where fs.defaultFS points',
      wrongAnswers: () => ['on HDFS first, then on the local disk', 'in the home folder'],
      task: () => `Make Spark find it: put \`${HDFS}\` before the path, or change fs.defaultFS.`,
      solution: { read: { path: TRAINS.path } },
      isMet: ({ facts }) => facts.paths.includes(TRAINS.path),
      see: (reached, before) =>
        `Now it reads \`${reached.paths[0]}\`. A path with no scheme takes the default filesystem, which was \`${before.setup.conf['fs.defaultFS']}\`. That is why a job can work on a laptop and fail on a cluster.`,
    },
    {
      start: { read: { path: '/data' } },
      look: { tab: 'paths' },
      ask: () =>
        `This folder has a subfolder, and that alone makes Spark fail. Of the ${files.length} files below it, how many are read once it may go into subfolders?`,
      answer: ({ paths }) => paths.length,
      wrongAnswers: () => [files.length, files.length - 1],
      task: () => 'Use the fix in the error message that reads subfolders too.',
      solution: { conf: { [RECURSIVE.key]: true } },
      isMet: ({ facts }, _, after) => after.paths.every((path) => facts.paths.includes(path)),
      see: (reached) =>
        `${reached.paths.length}: ${listed(reached.paths.map(nameOf))}. Names that start with \`_\` or \`.\` are hidden, which is how Spark reads its own output and skips \`_SUCCESS\`.`,
    },
  ],
} satisfies Lesson

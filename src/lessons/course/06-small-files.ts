import { plural, t } from '@lingui/core/macro'
import { Conf } from '../../core/model/settings/conf'
import { coresOf } from '../../core/splits/parallelism'
import { asCode } from '../../wording/as-code'
import type { Lesson } from '../lesson'
import { DATA, MIN, hasSameReader, onHdfs } from '../material'

const hours = Array.from({ length: 24 }, (_, hour) => String(hour).padStart(2, '0'))
const files = hours.map((hour) => ({
  path: `${DATA}/hour-${hour}.log`,
  text: asCode(`${hour}:00 doors open\n${hour}:30 doors shut\n`),
}))

export default {
  title: () => t`Many small files`,
  summary: () => t`No setting of textFile puts two files in one partition.`,
  scenario: onHdfs(files, 1024, 2),
  steps: [
    {
      ask: ({ paths: { length: fileCount }, totalSize }) =>
        t`${plural(fileCount, { one: 'This # file has', other: 'These # files have' })} ${plural(totalSize, { one: '# byte', other: '# bytes' })} in all. If [minSize](minSize) is larger than that, how many partitions are there?`,
      answer: ({ count }) => count,
      wrongAnswers: () => [1, 2],
      task: ({ totalSize }) => t`Raise minSize to ${totalSize} or more.`,
      slider: 'minSize',
      solution: { conf: { [MIN]: 1024 } },
      isMet: ({ facts }) => facts.minSize >= facts.totalSize,
      see: ({ count }) =>
        t`Still ${count}. A [split](split) is a range of one file, so every file costs a task, however small it is. With a million files, starting the tasks takes longer than reading them.`,
    },
    {
      ask({ setup }) {
        const cores = coresOf(new Conf(setup)).count
        return t`spark.read.text packs files together, and aims to keep ${plural(cores, { one: '# core', other: '# cores' })} busy. How many partitions will it make?`
      },
      answer: ({ count }) => count,
      wrongAnswers: (before) => [before.count, 1],
      task: () => t`In the call above the tabs, change the reader to spark.read.text.`,
      solution: { read: { api: 'dataFrame' } },
      isMet: (now, before, after) => hasSameReader(now, before, after) && now.facts.count < before.count,
      see: ({ count, recordCount }, { count: countBefore }) =>
        t`${plural(count, { one: '# partition', other: '# partitions' })} in place of ${countBefore}, with the same ${plural(recordCount, { one: '# record', other: '# records' })}. With textFile, the remedy is to call \`coalesce\` after reading, which you can try on the Save tab.`,
    },
  ],
} satisfies Lesson

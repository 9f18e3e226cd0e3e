import { plural } from '../../core/model/sizes'
import type { Lesson } from '../lesson'
import { DATA, MIN, onHdfs } from '../material'

const hours = Array.from({ length: 24 }, (_, hour) => String(hour).padStart(2, '0'))
const files = hours.map((hour) => ({
  path: `${DATA}/hour-${hour}.log`,
  text: `${hour}:00 doors open\n${hour}:30 doors shut\n`,
}))

export default {
  title: 'Many small files',
  summary: 'No setting of textFile puts two files in one partition.',
  scenario: onHdfs(files, 1024, 2),
  steps: [
    {
      ask: (before) =>
        `These ${before.paths.length} files have ${before.totalSize} bytes in all. If {minSize} is larger than that, how many partitions are there?`,
      answer: ({ count }) => count,
      wrongAnswers: () => [1, 2],
      task: (before) => `Raise minSize to ${before.totalSize} or more.`,
      slider: 'minSize',
      solution: { conf: { [MIN]: 1024 } },
      isMet: ({ facts: { reasons } }) => reasons?.api === 'textFile' && reasons.minSize >= reasons.totalSize,
      see: (reached) =>
        `Still ${reached.count}. A {split} is a range of one file, so every file costs a task, however small it is. With a million files, starting the tasks takes longer than reading them.`,
    },
    {
      ask: (before) =>
        `spark.read.text packs files together, and aims to keep ${before.setup.cores} cores busy. How many partitions will it make?`,
      answer: ({ count }) => count,
      wrongAnswers: (before) => [before.count, 1],
      task: () => 'In the call above the tabs, change the reader to spark.read.text.',
      solution: { read: { api: 'dataFrame' } },
      isMet: ({ facts }, before) => facts.reasons?.api === 'dataFrame' && facts.count < before.count,
      see: (reached, before) =>
        `${plural(reached.count, 'partition')} in place of ${before.count}, with the same ${reached.recordCount} records. With textFile, the remedy is to call \`coalesce\` after reading.`,
    },
  ],
} satisfies Lesson

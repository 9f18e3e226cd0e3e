import { plural } from '../../core/model/sizes'
import type { Lesson } from '../lesson'
import { BLOCK, TRAINS, emptyOnes, onHdfs } from '../material'

export default {
  title: 'The empty partition',
  summary: 'A split with bytes in it can still yield nothing.',
  scenario: onHdfs([TRAINS], 96, 1),
  steps: [
    {
      ask: (_, after) =>
        `With blocks of ${after.blockSize} bytes, the last split will hold the file’s last ${after.partitions.at(-1)!.length} bytes. How many {record|records} will it yield?`,
      answer: ({ partitions }) => partitions.at(-1)!.records,
      wrongAnswers: (before) => [1, before.partitions.at(-1)!.records],
      task: () => 'Lower blockSize until the last partition is empty.',
      slider: 'blockSize',
      solution: { conf: { [BLOCK]: 64 } },
      isMet: ({ facts }) => facts.partitions.at(-1)?.records === 0,
      see: (reached) =>
        `The last split has ${plural(reached.partitions.at(-1)!.length, 'byte')} and no record. All that it holds belongs to a line that an earlier reader took. Spark still runs a task for it, and saves an empty part file.`,
    },
    {
      ask: (before, after) =>
        `The file has ${before.recordCount} lines. Cut into ${after.count} splits, how many records will all the partitions have together?`,
      answer: ({ recordCount }) => recordCount,
      wrongAnswers: (_, after) => [after.count, after.recordCount - emptyOnes(after).length],
      task: () => 'Lower blockSize until a partition in the middle is empty.',
      slider: 'blockSize',
      solution: { conf: { [BLOCK]: 16 } },
      isMet: ({ facts }) =>
        emptyOnes(facts).some((partition) => facts.partitions.slice(partition).some(({ records }) => records > 0)),
      see: (reached) =>
        `Still ${reached.recordCount} records, with ${emptyOnes(reached).length} of the ${reached.count} partitions empty. A split that lies inside one line has no line of its own. More splits never give more records, only more tasks.`,
    },
  ],
} satisfies Lesson

import { plural, t } from '@lingui/core/macro'
import type { Lesson } from '../lesson'
import { BLOCK, TRAINS, onHdfs } from '../material'

export default {
  title: () => t`The empty partition`,
  summary: () => t`A split with bytes in it can still yield nothing.`,
  scenario: onHdfs([TRAINS], 96, 1),
  steps: [
    {
      ask(_, { blockSize, partitions }) {
        const lastLength = partitions.at(-1)!.length
        return t`With blocks of ${plural(blockSize, { one: '# byte', other: '# bytes' })}, the last split will hold the file’s last ${plural(lastLength, { one: '# byte', other: '# bytes' })}. How many [records](record) will it yield?`
      },
      answer: ({ partitions }) => partitions.at(-1)!.records,
      wrongAnswers: (before) => [1, before.partitions.at(-1)!.records],
      task: () => t`Lower blockSize until the last partition is empty.`,
      slider: 'blockSize',
      solution: { conf: { [BLOCK]: 64 } },
      isMet: ({ facts }) => facts.partitions.at(-1)?.records === 0,
      see({ partitions }) {
        const lastLength = partitions.at(-1)!.length
        return t`The last split has ${plural(lastLength, { one: '# byte', other: '# bytes' })} and no record. All of its bytes belong to a line that an earlier reader took. Spark still runs a task for it, and saves an empty part file.`
      },
    },
    {
      ask: ({ recordCount }, { count }) =>
        t`The file has ${plural(recordCount, { one: '# line', other: '# lines' })}. If it is cut into ${plural(count, { one: '# split', other: '# splits' })}, how many records will all the partitions have together?`,
      answer: ({ recordCount }) => recordCount,
      wrongAnswers: (_, after) => [after.count, after.recordCount - after.emptyCount],
      task: () => t`Lower blockSize until a partition in the middle is empty.`,
      slider: 'blockSize',
      solution: { conf: { [BLOCK]: 16 } },
      isMet: ({ facts: { partitions } }) =>
        partitions.some(({ records }, index) => records === 0 && partitions[index + 1]?.records > 0),
      see: ({ recordCount, emptyCount, count }) =>
        t`Still ${plural(recordCount, { one: '# record', other: '# records' })}, with ${emptyCount} of the ${plural(count, { one: '# partition', other: '# partitions' })} empty. A split that lies inside one line has no line of its own. More splits never give more records, only more tasks.`,
    },
  ],
} satisfies Lesson

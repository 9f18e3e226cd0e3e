import { plural, t } from '@lingui/core/macro'
import type { Lesson } from '../lesson'
// The same lines in base64, once through `gzip -9` and once through `bzip2 -1`.
import announcements from '../announcements.json'
import { DATA, onHdfs } from '../material'

const [GZIP, BZIP2] = [`${DATA}/announcements.gz`, `${DATA}/announcements.bz2`]

export default {
  title: () => t`gzip against bzip2`,
  summary: () => t`Why one .gz is one task, while a .bz2 splits.`,
  scenario: onHdfs(
    [
      { path: GZIP, base64: announcements.gzip },
      { path: BZIP2, base64: announcements.bzip2 },
    ],
    4096,
    1,
    GZIP,
  ),
  steps: [
    {
      ask: ({ recordCount }, { minPartitions }) =>
        t`This gzip file holds ${plural(recordCount, { one: '# line', other: '# lines' })}. You ask for ${plural(minPartitions, { one: '# partition', other: '# partitions' })}. How many do you get?`,
      answer: ({ count }) => count,
      wrongAnswers: (_, { minPartitions }) => [minPartitions, minPartitions + 1],
      task: (_, { minPartitions }) => t`Raise minPartitions to ${minPartitions} or more.`,
      slider: 'minPartitions',
      solution: { read: { minPartitions: 6 } },
      isMet: ({ facts }, before, after) =>
        facts.minPartitions >= after.minPartitions && facts.paths[0] === before.paths[0],
      see: ({ count }) =>
        t`Still ${plural(count, { one: '# partition', other: '# partitions' })}. gzip refers back to earlier bytes all the way through, so it can only be read from the start. One core does all the work, however large the file is.`,
    },
    {
      start: { read: { minPartitions: 6 } },
      ask: (_, { count }) =>
        t`bzip2 compresses in blocks, and each block starts with a marker that a reader can search for. The same lines as .bz2 give ${plural(count, { one: '# split', other: '# splits' })}. How many of them will have records?`,
      answer: ({ count, emptyCount }) => count - emptyCount,
      wrongAnswers: (_, after) => [after.count, 1],
      task: () => t`Change the ending in the path from \`.gz\` to \`.bz2\`.`,
      solution: { read: { path: BZIP2 } },
      isMet: ({ facts }, _, after) => facts.paths.join() === after.paths.join() && facts.count > 1,
      see({ count, emptyCount, recordCount }) {
        const withRecords = count - emptyCount
        return t`${withRecords} of ${plural(count, { one: '# split', other: '# splits' })}, with ${plural(recordCount, { one: '# record', other: '# records' })} in all. Each bzip2 block goes to one split, as the new lane on the map shows, and a split that gets no block is empty.`
      },
    },
  ],
} satisfies Lesson

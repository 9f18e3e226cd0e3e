import { plural, t } from '@lingui/core/macro'
import type { Lesson } from '../lesson'
import { TRAINS, onHdfs } from '../material'

export default {
  title: () => t`The line that crosses an edge`,
  summary: () => t`Splits ignore lines, yet every line is read once.`,
  scenario: onHdfs([TRAINS], 64, 2),
  steps: [
    {
      ask: ({ partitions: [, { start: firstEdge }, { start: secondEdge }] }) =>
        t`The [edge](edge) between the first two splits cuts a line at byte ${firstEdge}. The reader before it finishes that line, and the reader after it discards the rest. At byte ${secondEdge} a line starts exactly on the edge. Who reads that line?`,
      answer: () => t`the partition before the edge`,
      wrongAnswers: () => [t`the partition after the edge`, t`both partitions`],
      task: ({ partitions: [, , { start }] }) =>
        t`In the close-up under the map, go to the next edge, at byte ${start}.`,
      solution: { look: { split: 2 } },
      isMet: ({ split, facts }, before) => split === 2 && facts.splitSize === before.splitSize,
      see({ partitions: [, , { start, firstRecord }] }) {
        const discarded = firstRecord!.key - start
        return t`The partition before the edge reads it. A reader that starts at byte ${start} cannot know that a line starts there, so it still discards ${plural(discarded, { one: '# byte', other: '# bytes' })}. To make up for that, a reader also takes the line that starts right at its end.`
      },
    },
    {
      ask: ({ partitions: [, { start }] }) =>
        t`Hadoop gives each [record](record) a number as its [key](key). Partition 1’s split starts at byte ${start}. What is the key of its first record?`,
      answer: ({ partitions }) => partitions[1].firstRecord!.key,
      wrongAnswers: ({ partitions: [first, second] }) => [second.start, first.records, first.start],
      task: () => t`In the table of partitions, open partition 1.`,
      solution: { look: { openPartition: 1 } },
      isMet: ({ openPartition, facts }, before) => openPartition === 1 && facts.splitSize === before.splitSize,
      see({ partitions: [, { start, firstRecord }] }) {
        const { key } = firstRecord!
        return t`The key is ${key}, the offset of that line in the file. Many articles say that the key is the split’s offset, ${start}. It is not: each record has its own. textFile then drops the keys and keeps the text.`
      },
    },
  ],
} satisfies Lesson

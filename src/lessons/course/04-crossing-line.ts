import type { Lesson } from '../lesson'
import { TRAINS, onHdfs } from '../material'

export default {
  title: 'The line that crosses an edge',
  summary: 'Splits ignore lines, yet every line is read once.',
  scenario: onHdfs([TRAINS], 64, 2),
  steps: [
    {
      ask: ({ partitions }) =>
        `The first {edge} cuts a line at byte ${partitions[1].start}. The reader before it finishes that line, and the reader after it discards the rest. At byte ${partitions[2].start} a line starts exactly on the edge. Who reads that line?`,
      answer: () => 'the partition before the edge',
      wrongAnswers: () => ['the partition after the edge', 'both partitions'],
      task: ({ partitions }) => `In the close-up under the map, go to the next edge, at byte ${partitions[2].start}.`,
      solution: { look: { split: 2 } },
      isMet: ({ split, facts }, before) => split === 2 && facts.splitSize === before.splitSize,
      see: ({ partitions: [, , later] }) =>
        `The one before. A reader that starts at byte ${later.start} cannot know that a line starts there, so it discards ${later.firstRecord!.key - later.start} bytes all the same. To make up for that, every reader takes one line beyond its end.`,
    },
    {
      ask: ({ partitions }) =>
        `Hadoop gives each {record} a number as its {key}. Partition 1’s split starts at byte ${partitions[1].start}. What is the key of its first record?`,
      answer: ({ partitions }) => partitions[1].firstRecord!.key,
      wrongAnswers: ({ partitions: [first, second] }) => [second.start, first.records, first.start],
      task: () => 'In the table of partitions, open partition 1.',
      solution: { look: { openPartition: 1 } },
      isMet: ({ openPartition, facts }, before) => openPartition === 1 && facts.splitSize === before.splitSize,
      see: ({ partitions: [, second] }) =>
        `${second.firstRecord!.key}, the offset of that line in the file. Many articles say that the key is the split’s offset, ${second.start}. It is not: each record has its own. textFile then drops the keys and keeps the text.`,
    },
  ],
} satisfies Lesson

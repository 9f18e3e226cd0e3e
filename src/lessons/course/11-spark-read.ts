import type { Lesson } from '../lesson'
import { MAX_PARTITION_BYTES } from '../../core/model/settings/rows/data-frame'
import { formatSize, plural } from '../../core/model/sizes'
import { DATA, onHdfs } from '../material'

const MiB = 2 ** 20
const files = [600, 150, 30, 20, 12, 9, 6, 3].map((size, day) => ({
  path: `${DATA}/day-${day + 1}.log`,
  size: size * MiB,
}))

export default {
  title: 'The same files through spark.read',
  summary: 'The DataFrame reader has rules and settings of its own.',
  scenario: onHdfs(files, 128 * MiB, 2),
  steps: [
    {
      ask: (before) =>
        `textFile makes ${before.count} partitions of these ${before.paths.length} files. spark.read.text cuts the large ones too, and then packs small pieces together. How many will it make?`,
      answer: ({ count }) => count,
      wrongAnswers: (before) => [before.count, before.count + before.paths.length],
      task: () => 'In the call above the tabs, change the reader to spark.read.text.',
      solution: { read: { api: 'dataFrame' } },
      isMet: ({ facts }) => facts.reasons?.api === 'dataFrame',
      see: (reached) =>
        `${plural(reached.count, 'partition')}. It cuts pieces of at most ${formatSize(reached.splitSize)}, sorts them by length and fills each partition in turn. The sliders have changed too: it heeds neither blockSize nor minSize.`,
    },
    {
      start: { read: { api: 'dataFrame' } },
      ask: (before, after) =>
        `Its main setting is maxPartitionBytes. How many partitions are there if that goes from ${formatSize(before.splitSize)} to ${formatSize(after.splitSize)}?`,
      answer: ({ count }) => count,
      wrongAnswers: (before) => [before.count, Math.floor(before.count / 2)],
      task: () => 'Lower maxPartitionBytes until there are more partitions.',
      slider: 'maxPartitionBytes',
      solution: { conf: { [MAX_PARTITION_BYTES.key]: 64 * MiB } },
      isMet: ({ facts }, before) => facts.splitSize < before.splitSize && facts.count > before.count,
      see: (reached, before) =>
        `Pieces of ${formatSize(reached.splitSize)} give ${plural(reached.count, 'partition')} in place of ${before.count}. “Copy as code” takes the setting back to your own Spark.`,
    },
  ],
} satisfies Lesson

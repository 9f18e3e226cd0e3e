import { plural, t } from '@lingui/core/macro'
import type { Lesson } from '../lesson'
import { MAX_PARTITION_BYTES } from '../../core/model/settings/rows/data-frame'
import { formatSize } from '../../core/model/sizes'
import { DATA, MiB, hasSameReader, onHdfs } from '../material'

const files = [600, 150, 30, 20, 12, 9, 6, 3].map((size, day) => ({
  path: `${DATA}/day-${day + 1}.log`,
  size: size * MiB,
}))

export default {
  title: () => t`The same files through spark.read`,
  summary: () => t`The DataFrame reader has rules and settings of its own.`,
  scenario: onHdfs(files, 128 * MiB, 2),
  steps: [
    {
      ask: ({ count, paths: { length: fileCount } }) =>
        t`textFile makes ${plural(count, { one: '# partition', other: '# partitions' })} of ${plural(fileCount, { one: 'this # file', other: 'these # files' })}. spark.read.text cuts the large ones too, and then packs small pieces together. How many will it make?`,
      answer: ({ count }) => count,
      wrongAnswers: (before) => [before.count, before.count + before.paths.length],
      task: () => t`In the call above the tabs, change the reader to spark.read.text.`,
      solution: { read: { api: 'dataFrame' } },
      isMet: hasSameReader,
      see({ count, splitSize }) {
        const size = formatSize(splitSize)
        return t`It makes ${plural(count, { one: '# partition', other: '# partitions' })}. It cuts pieces of at most ${size}, sorts them by length and fills each partition in turn. The sliders have changed too, because this reader ignores blockSize and minSize.`
      },
    },
    {
      start: { read: { api: 'dataFrame' } },
      ask(before, after) {
        const [from, to] = [before.splitSize, after.splitSize].map(formatSize)
        return t`The main setting of spark.read.text is maxPartitionBytes. How many partitions are there if that goes from ${from} to ${to}?`
      },
      answer: ({ count }) => count,
      wrongAnswers: (before) => [before.count, Math.floor(before.count / 2)],
      task: () => t`Lower maxPartitionBytes until there are more partitions.`,
      slider: 'maxPartitionBytes',
      solution: { conf: { [MAX_PARTITION_BYTES.key]: 64 * MiB } },
      isMet: ({ facts }, before) => facts.splitSize < before.splitSize && facts.count > before.count,
      see({ splitSize, count }, { count: countBefore }) {
        const size = formatSize(splitSize)
        return t`Pieces of ${size} give ${plural(count, { one: '# partition', other: '# partitions' })} in place of ${countBefore}. “Copy as code” takes the setting back to your own Spark.`
      },
    },
  ],
} satisfies Lesson

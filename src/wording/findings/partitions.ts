import { plural, t } from '@lingui/core/macro'
import type { PartitionFindings } from '../../core/explain/findings/partitions'
import type { EmptyPartition } from '../../core/formats/emptiness'
import { formatCount, formatSize } from '../../core/model/sizes'
import { partName } from '../../core/output/names'
import type { Marks, Wording } from './words'

function emptyTitle({ count, checkedCount, partitionCount, first }: PartitionFindings['emptyPartitions']): string {
  const [partition, checked] = [formatCount(first.partition), formatCount(checkedCount)]
  if (count === 1) return t`Partition ${partition} is empty.`
  if (checkedCount === partitionCount) {
    return plural(count, { one: '# partition is empty.', other: '# partitions are empty.' })
  }
  return plural(count, {
    one: `# partition of the ${checked} checked is empty.`,
    other: `# partitions of the ${checked} checked are empty.`,
  })
}

function whyEmpty({ cause, length, partition }: EmptyPartition, mark: Marks): string {
  const part = mark.unbroken(partName(partition))
  switch (cause) {
    case 'emptyFile':
      return t`Its file is empty, so ${part} will be an empty file.`
    case 'noLineStart':
      return plural(length, {
        one: `Its # byte belongs to a line that an earlier partition reads, so ${part} will be an empty file.`,
        other: `No line starts after the first of its # bytes, so ${part} will be an empty file.`,
      })
    case 'noBlock':
      return plural(length, {
        one: `It gets no bzip2 block with a line of its own in its # byte, so ${part} will be an empty file.`,
        other: `It gets no bzip2 block with a line of its own in its # bytes, so ${part} will be an empty file.`,
      })
    case 'noRecord':
      return plural(length, {
        one: `Its # byte gives no record, so ${part} will be an empty file.`,
        other: `Its # bytes give no record, so ${part} will be an empty file.`,
      })
  }
}

function whyNoRows({ cause }: EmptyPartition): string {
  switch (cause) {
    case 'emptyFile':
      return t`Its file is empty.`
    case 'noLineStart':
      return t`Its bytes belong to a line that an earlier partition reads.`
    case 'noBlock':
      return t`It gets no bzip2 block with a line that gives a row.`
    case 'noRecord':
      return t`None of its lines gives a row.`
  }
}

export const PARTITION_WORDING: Wording<PartitionFindings> = {
  emptyPartitions(values, mark) {
    const partition = formatCount(values.first.partition)
    return {
      title: emptyTitle(values),
      body: [
        values.count > 1 && t`The first is partition ${partition}.`,
        values.hasNoPart ? whyNoRows(values.first) : whyEmpty(values.first, mark),
      ],
    }
  },

  skewFromLongLine(values) {
    const partition = formatCount(values.partition)
    const [readSize, splitSize] = [formatSize(values.ownedBytes), formatSize(values.length)]
    return {
      title: t`The partitions are skewed.`,
      body: [t`Partition ${partition} reads ${readSize} for a split of ${splitSize}, because a line is never divided.`],
    }
  },

  skew({ file, ...values }, mark) {
    const partition = formatCount(values.partition)
    const [size, median] = [formatSize(values.size), formatSize(values.medianOfOthers)]
    const name = file ? mark.name(file.name) : ''
    return {
      title: t`The partitions are skewed.`,
      body: [
        t`Partition ${partition} has ${size}, against a median of ${median} for the rest, so the stage waits for it.`,
        file && (file.isSplittable ? t`It reads ${name}.` : t`It reads ${name}, which cannot be split.`),
        file?.isSplittable === false ? t`Call repartition after reading.` : t`Smaller partitions would even that out.`,
      ],
    }
  },

  smallFiles({ fileCount, medianSize }) {
    const median = formatSize(medianSize)
    return {
      title: t`Many small files.`,
      body: [
        plural(fileCount, {
          one: `The median size of this # file is ${median}.`,
          other: `The median size of these # files is ${median}.`,
        }),
        t`A split never spans two files, so each file costs a task, however large minSize is. Use coalesce, or a reader that packs files.`,
      ],
    }
  },
}

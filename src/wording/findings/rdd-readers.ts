import { plural, t } from '@lingui/core/macro'
import { formatCount, formatSize } from '../../core/model/sizes'
import type { NewApiFindings } from '../../core/readers/new-api/findings'
import type { TextFileFindings } from '../../core/readers/text-file/findings'
import type { WholeFilesFindings } from '../../core/readers/whole-files/findings'
import type { Wording } from './words'

export function fewerThanAsked(askedCount: number, partitionCount: number): string {
  const asked = formatCount(askedCount)
  return plural(partitionCount, {
    one: `You asked for ${asked} and get # partition.`,
    other: `You asked for ${asked} and get # partitions.`,
  })
}

export const RDD_READER_WORDING: Wording<TextFileFindings & NewApiFindings & WholeFilesFindings> = {
  belowMinPartitions({ minPartitions, partitionCount, hasTooFewBytes, isRaisedByMinSize, unsplittableCount }) {
    const causes = [
      hasTooFewBytes && t`A split holds at least one byte.`,
      isRaisedByMinSize && t`minSize overrules it.`,
      unsplittableCount > 0 &&
        plural(unsplittableCount, {
          one: '# compressed file cannot be split.',
          other: '# compressed files cannot be split.',
        }),
    ]
    return {
      title: fewerThanAsked(minPartitions, partitionCount),
      body: [
        t`minPartitions is only a goal.`,
        ...causes,
        !causes.some(Boolean) && t`A file’s last split may be 10% longer than the others.`,
      ],
    }
  },

  minSizeAboveMaxSize: () => ({
    title: t`minSize is above maxSize.`,
    body: [t`Hadoop does not complain. minSize wins, and splits are larger than their maximum.`],
  }),

  maxSizeAboveBlockSize({ blockSize }) {
    const size = formatSize(blockSize)
    return {
      title: t`maxSize only makes splits smaller.`,
      body: [t`For splits larger than the ${size} block, raise minSize.`],
    }
  },

  fileTooLargeForRecord(values) {
    const size = formatSize(values.size)
    return {
      title: t`A file is too large for one record.`,
      body: [t`No Java array can hold its ${size}, so the task that reads it fails.`],
    }
  },

  largeRecord(values) {
    const size = formatSize(values.size)
    return {
      title: t`One record is ${size}.`,
      body: [t`Its task holds the file in memory more than once: as bytes, and as a string.`],
    }
  },

  fewerGroups: ({ minPartitions, partitionCount, cause }) => ({
    title: fewerThanAsked(minPartitions, partitionCount),
    body: [
      cause === 'fileCount'
        ? t`There cannot be more partitions than files.`
        : t`The last file of each group can take it well past maxSplitSize, so this reader can make fewer groups than minPartitions.`,
    ],
  }),
}

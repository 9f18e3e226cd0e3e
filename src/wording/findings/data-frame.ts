import { plural, t } from '@lingui/core/macro'
import { formatCount, formatSize } from '../../core/model/sizes'
import type { DataFrameFindings } from '../../core/readers/data-frame/findings'
import type { RowFindings } from '../../core/readers/data-frame/rows/checks'
import { fewerThanAsked } from './rdd-readers'
import { ROW_WORDING } from './rows'
import type { Wording } from './words'

function whyFewer({ cause, openCost, oversizedCount }: DataFrameFindings['belowParallelism']): string {
  const size = formatSize(openCost)
  switch (cause) {
    case 'minSplitSize':
      return t`Spark does not cut finer than the ${size} that opening a file costs.`
    case 'unsplittableFiles':
      return plural(oversizedCount, { one: '# long file cannot be cut.', other: '# long files cannot be cut.' })
    case 'openCostInTotal':
      return t`bytesPerCore includes openCostInBytes for each file, so it is more than a core’s share of the real bytes.`
  }
}

export const DATA_FRAME_WORDING: Wording<DataFrameFindings & RowFindings> = {
  ...ROW_WORDING,

  wronglyCutFiles: ({ count }) => ({
    title: plural(count, {
      one: 'Spark cuts # file that it cannot read in pieces.',
      other: 'Spark cuts # files that it cannot read in pieces.',
    }),
    body: [
      t`It plans a file whose name ends in .gzip or .zstd as plain text but reads it as compressed, so every piece but the first fails. End the name in .gz or .zst.`,
    ],
  }),

  unreadFiles({ count, hasPartitionColumns, ...values }, mark) {
    const path = mark.name(values.path)
    return {
      title: plural(count, {
        one: '# file is left out without a warning.',
        other: '# files are left out without a warning.',
      }),
      body: [
        hasPartitionColumns
          ? t`Where there are column=value folders, Spark reads nothing outside them, such as ${path}.`
          : t`Spark enters only subfolders named column=value, and so misses ${path}.`,
      ],
    }
  },

  partitionColumns({ columns }, mark) {
    const [count, names] = [columns.length, mark.path(columns.join(', '))]
    return {
      title: plural(count, { one: 'The folders add a column.', other: 'The folders add columns.' }),
      body: [t`A filter on ${names} drops folders before planning. This plan is for a query with no such filter.`],
    }
  },

  prunedFolders({ folderCount, keptFolderCount }) {
    const kept = formatCount(keptFolderCount)
    return {
      title: plural(folderCount, {
        one: `The filter keeps ${kept} of # partition folder.`,
        other: `The filter keeps ${kept} of # partition folders.`,
      }),
      body: [
        keptFolderCount === 0
          ? t`Spark starts no task to read.`
          : t`Spark takes the total size after it drops the others, so fewer files can give smaller splits and just as many tasks.`,
      ],
    }
  },

  filterInsideFiles({ columns, partitionColumns }, mark) {
    const [names, others] = [columns, partitionColumns].map((list) => mark.path(list.join(', ')))
    return {
      title: t`A test on ${names} drops no folder.`,
      body: [
        partitionColumns.length > 0
          ? t`The folders are named after ${others}, so Spark looks for any other column inside the files.`
          : t`This read has no partition columns, so Spark looks for every column inside the files.`,
        t`The rows shown here are counted before such a test.`,
      ],
    }
  },

  unknownOption({ spark, ...values }, mark) {
    const option = mark.code(values.option)
    return { title: t`Spark ${spark} ignores an option.`, body: [t`${option} came with a later release.`] }
  },

  tooManyPieces({ pieceCount }) {
    const count = formatCount(pieceCount)
    return {
      title: t`Real Spark cannot plan this.`,
      body: [t`Its driver holds every piece in one array, and no array has room for ${count}.`],
    }
  },

  aboveMaxPartitionNum({ maxPartitionNum, partitionCount }) {
    const [allowed, count] = [formatCount(maxPartitionNum), formatCount(partitionCount)]
    return {
      title: t`maxPartitionNum is ${allowed}, but Spark makes ${count} partitions.`,
      body: [
        t`maxPartitionNum is only a suggestion. Spark packs again once, and pieces seldom fill a partition exactly.`,
      ],
    }
  },

  belowParallelism(values) {
    const { divisor, divisorFrom, partitionCount } = values
    const parallelism = formatCount(divisor)
    const title =
      divisorFrom === 'minPartitionNum'
        ? fewerThanAsked(divisor, partitionCount)
        : plural(partitionCount, {
            one: `You get # partition for a parallelism of ${parallelism}.`,
            other: `You get # partitions for a parallelism of ${parallelism}.`,
          })
    return { title, body: [whyFewer(values)] }
  },
}

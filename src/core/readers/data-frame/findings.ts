import { applying, finding, type Finding } from '../../model/finding'
import type { Release, Setup } from '../../model/scenario'
import { releaseOf, type Conf } from '../../model/settings/conf'
import { MAX_INT } from '../../model/settings/parsers'
import { OPTIONS_UNKNOWN_IN, knowsOption, writtenOption, type FrameOption } from '../../model/settings/read-options'
import type { Plan } from '../../splits/plan'
import type { DataFrameReasons } from './data-frame'
import type { Pruning } from './filter/prune'
import { frameFormatOf } from './frame-format'
import { ignoredOptions } from './options/findings'

export interface DataFrameFindings {
  wronglyCutFiles: { count: number }
  unreadFiles: { count: number; path: string; hasPartitionColumns: boolean; canRecurse: boolean }
  partitionColumns: { columns: string[] }
  prunedFolders: Pick<Pruning, 'folderCount' | 'keptFolderCount'>
  filterInsideFiles: { columns: string[]; partitionColumns: string[] }
  unknownOption: { option: FrameOption; spark: Release }
  tooManyPieces: { pieceCount: number }
  aboveMaxPartitionNum: { maxPartitionNum: number; partitionCount: number }
  belowParallelism: Pick<DataFrameReasons, 'divisor' | 'divisorFrom' | 'openCost' | 'oversizedCount'> & {
    partitionCount: number
    cause: 'unsplittableFiles' | 'minSplitSize' | 'openCostInTotal'
  }
}

declare module '../../model/finding' {
  interface Findings extends DataFrameFindings {}
}

function listingFindings(reasons: DataFrameReasons, setup: Setup): Finding[] {
  const { unreadCount: count, firstUnread: path = '', partitionColumns: columns } = reasons
  const hasPartitionColumns = columns.length > 0
  const canRecurse = knowsOption(releaseOf(setup), 'recursiveFileLookup')
  return applying(
    count > 0 && finding('unreadFiles', 'warning', { count, path, hasPartitionColumns, canRecurse }),
    hasPartitionColumns && !reasons.pruning && finding('partitionColumns', 'info', { columns }),
  )
}

function filterFindings({ pruning, partitionColumns }: DataFrameReasons): Finding[] {
  if (!pruning) return []
  const { folderCount, keptFolderCount, dataColumns: columns } = pruning
  return applying(
    keptFolderCount < folderCount && finding('prunedFolders', 'info', { folderCount, keptFolderCount }),
    columns.length > 0 && finding('filterInsideFiles', 'info', { columns, partitionColumns }),
  )
}

function unknownOptions(setup: Setup): Finding[] {
  return Object.keys(OPTIONS_UNKNOWN_IN)
    .filter((option) => !knowsOption(releaseOf(setup), option) && writtenOption(setup, option) !== undefined)
    .map((option) => finding('unknownOption', 'warning', { option, spark: releaseOf(setup) }))
}

function unexpectedCount(reasons: DataFrameReasons, partitionCount: number): Finding | undefined {
  const { repacked, divisor, divisorFrom, decidedBy, openCost, pieceCount, oversizedCount } = reasons
  if (pieceCount > MAX_INT) return finding('tooManyPieces', 'danger', { pieceCount })
  if (repacked) {
    const { maxPartitionNum } = repacked
    if (partitionCount <= maxPartitionNum) return undefined
    return finding('aboveMaxPartitionNum', 'info', { maxPartitionNum, partitionCount })
  }
  if (partitionCount === 0 || partitionCount >= divisor) return undefined
  const cause =
    oversizedCount > 0 ? 'unsplittableFiles' : decidedBy === 'openCostInBytes' ? 'minSplitSize' : 'openCostInTotal'
  return finding('belowParallelism', 'info', { partitionCount, divisor, divisorFrom, cause, openCost, oversizedCount })
}

export function findingsOf(
  { reasons, packing: { partitionCount } }: Plan<DataFrameReasons>,
  { setup }: Conf,
): Finding[] {
  return applying(
    reasons.wronglyCutCount > 0 && finding('wronglyCutFiles', 'danger', { count: reasons.wronglyCutCount }),
    ...listingFindings(reasons, setup),
    ...filterFindings(reasons),
    ...unknownOptions(setup),
    ...ignoredOptions(setup, frameFormatOf(setup).options),
    unexpectedCount(reasons, partitionCount),
  )
}

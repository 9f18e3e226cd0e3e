import { parsePath } from '../../fs/path'
import type { Conf } from '../../model/settings/conf'
import {
  MAX_PARTITION_BYTES,
  MAX_PARTITION_NUM,
  MIN_PARTITION_NUM,
  OPEN_COST,
} from '../../model/settings/rows/data-frame'
import { focusOf } from '../../splits/focus'
import type { Input } from '../../splits/input'
import type { Plan } from '../../splits/plan'
import { rangeBetween } from '../count-range'
import type { ByParallelism, ReaderDetails } from '../reader'
import { bySize, set, type Change, type Route } from '../routes'
import { dataFrameCode } from './code'
import { bytesPerCoreOf, chooseMaxSplitBytes, type DataFrameReasons } from './data-frame'
import { formatOf } from './frame-format'
import { hostsOfPartition } from './hosts'

function routes({ totalSize, files }: Input, conf: Conf): Route[] {
  const withOpenCosts = Math.min(Number.MAX_SAFE_INTEGER, totalSize + files.length * OPEN_COST.byDefault)
  const uncapped = set(MAX_PARTITION_NUM)
  // Spark 2.4 has no minPartitionNum, but there too the cost of opening is a floor under the size.
  const whateverTheCores = (size: number): Change =>
    conf.release === '2.4' ? set(OPEN_COST, size) : set(MIN_PARTITION_NUM, 1)
  return [
    bySize(withOpenCosts, (size) => [set(MAX_PARTITION_BYTES, size), uncapped]),
    bySize(withOpenCosts, (size) => [set(MAX_PARTITION_BYTES, size), whateverTheCores(size), uncapped]),
    bySize(totalSize, (size) => [
      set(MAX_PARTITION_BYTES, size),
      set(MIN_PARTITION_NUM, 1),
      set(OPEN_COST, 0),
      uncapped,
    ]),
  ]
}

/** The focus is the largest file that can be cut, if there is one. */
function largestSplittableIn(input: Input): number {
  const file = focusOf(input)
  return file === undefined || input.unsplittable[file] ? 0 : input.files[file].node.size
}

function byParallelism({ reasons, splits: { input } }: Plan<DataFrameReasons>, conf: Conf): ByParallelism | undefined {
  const { divisorFrom, totalSize, fileCount, maxPartitionBytes, openCost } = reasons
  if (divisorFrom !== 'parallelism') return undefined
  const keyOf = (parallelism: number): number =>
    chooseMaxSplitBytes(maxPartitionBytes, openCost, bytesPerCoreOf(totalSize, fileCount, openCost, parallelism))
      .maxSplitBytes
  const largestSplittable = formatOf(conf).isSplittable ? largestSplittableIn(input) : 0
  const packsOnce = conf.get(MAX_PARTITION_NUM) === undefined && openCost >= 0
  // While no file is cut the pieces stay the same, and next fit never needs more partitions when they are larger.
  return { keyOf, isMonotoneAt: (parallelism) => packsOnce && largestSplittable <= keyOf(parallelism) }
}

export const dataFrameDetails: ReaderDetails<DataFrameReasons> = {
  inputPaths: (fileSystems, conf, text) => [parsePath(text)],
  dropsHiddenMatches: false,

  hostsOf: hostsOfPartition,
  isWrapped: true,

  byParallelism,
  routes,
  countRange(plans) {
    const [low, high] = [plans.low.reasons, plans.high.reasons]
    const hasFixedLimit = low.maxSplitBytes === high.maxSplitBytes && !high.repacked && high.openCost >= 0
    return hasFixedLimit ? rangeBetween(plans) : undefined
  },
  code: dataFrameCode,
}

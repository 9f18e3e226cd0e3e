import { SparkError } from '../../model/errors'
import type { Conf } from '../../model/settings/conf'
import {
  LEAF_PARALLELISM,
  MAX_PARTITION_BYTES,
  MAX_PARTITION_NUM,
  MIN_PARTITION_NUM,
  OPEN_COST,
} from '../../model/settings/rows/data-frame'
import { inputOf, layOut, type Input } from '../../splits/input'
import { hasLongEnding, sparkCodecsOf } from './long-endings'
import { parallelismOf } from '../../splits/parallelism'
import type { Reader } from '../reader'
import { fileIndexOf, type Discovery, type PartitionFolder } from '../../fs/file-index/file-index'
import type { FileStatus } from '../../fs/list-status'
import { nextFit } from './next-fit'
import { formatOf, frameFormatOf, hadoopConfOf } from './frame-format'
import { loadTables, needsTables, tables } from './load-tables'
import { checkOptions } from './options/check-options'
import { piecesOf } from './pieces'
import { findingsOf } from './findings'
import { filters, loadFilters } from './filter/load-filters'
import type { Pruning } from './filter/prune'

interface FrameChoice {
  maxSplitBytes: number
  decidedBy: 'maxPartitionBytes' | 'openCostInBytes' | 'bytesPerCore'
}

export interface DataFrameReasons extends FrameChoice, Discovery {
  api: 'dataFrame'
  totalSize: number
  /** The files that are charged the cost of opening. */
  fileCount: number
  maxPartitionBytes: number
  openCost: number
  /** minPartitionNum, or what stands in for it. */
  divisor: number
  divisorFrom: 'minPartitionNum' | 'leafNodeDefaultParallelism' | 'parallelism'
  bytesPerCore: number
  pieceCount: number
  /** Pieces of exactly maxSplitBytes. */
  fullCount: number
  /** The partitions from the first that holds a full piece to the last. Those between the two are all alike. */
  fullPartitions?: [first: number, last: number]
  /** Files that cannot be cut and are longer than maxSplitBytes. */
  oversizedCount: number
  /** Files named .gzip or .zstd that were cut, and whose later pieces cannot be read. */
  wronglyCutCount: number
  /** Present when the first packing gave more than maxPartitionNum partitions. */
  repacked?: { firstCount: number; maxPartitionNum: number; capacity: number }
  /** Present with a filter. */
  pruning?: Pruning
}

export interface FrameInput extends Input {
  discovery: Discovery
  partitionFolders: PartitionFolder[]
  pruning?: Pruning
  emptyCount: number
  longEndings: number[]
  /** Present for a format that opens files to infer its schema. */
  schemaFiles?: FileStatus[]
}

export function chooseMaxSplitBytes(maxPartitionBytes: number, openCost: number, bytesPerCore: number): FrameChoice {
  if (maxPartitionBytes < Math.max(openCost, bytesPerCore)) {
    return { maxSplitBytes: maxPartitionBytes, decidedBy: 'maxPartitionBytes' }
  }
  if (openCost > bytesPerCore) return { maxSplitBytes: openCost, decidedBy: 'openCostInBytes' }
  return { maxSplitBytes: bytesPerCore, decidedBy: 'bytesPerCore' }
}

function divisorOf(conf: Conf): Pick<DataFrameReasons, 'divisor' | 'divisorFrom'> {
  const [minPartitionNum, leafParallelism] = [conf.get(MIN_PARTITION_NUM), conf.get(LEAF_PARALLELISM)]
  if (minPartitionNum !== undefined) return { divisor: minPartitionNum, divisorFrom: 'minPartitionNum' }
  if (leafParallelism !== undefined) return { divisor: leafParallelism, divisorFrom: 'leafNodeDefaultParallelism' }
  const divisor = parallelismOf(conf)
  if (divisor === 0) throw new SparkError('ArithmeticException', '/ by zero')
  return { divisor, divisorFrom: 'parallelism' }
}

/** Costs of opening can carry a sum past what a double counts exactly. */
const withOpenCosts = (size: number, count: number, openCost: number): bigint =>
  BigInt(size) + BigInt(count) * BigInt(openCost)

export function bytesPerCoreOf(totalSize: number, fileCount: number, openCost: number, divisor: number): number {
  return Number(BigInt.asIntN(64, withOpenCosts(totalSize, fileCount, openCost)) / BigInt(divisor))
}

/** Adds what the planner needs to know of the files, so that a slider step does not go through them for it. */
function forPlanning(input: Input): Input & Pick<FrameInput, 'emptyCount' | 'longEndings'> {
  const longEndings: number[] = []
  let emptyCount = 0
  input.files.forEach(({ codec, node }, file) => {
    if (node.size === 0) emptyCount++
    if (hasLongEnding(codec)) longEndings.push(file)
  })
  const unsplittable = longEndings.length > 0 ? input.unsplittable.slice() : input.unsplittable
  for (const file of longEndings) unsplittable[file] = 0
  return { ...input, unsplittable, emptyCount, longEndings }
}

function prune(listed: FrameInput, conf: Conf): FrameInput {
  const { filter } = conf.setup.read
  if (filter === undefined) return listed
  const { files, pruned, pruning } = filters().prune(listed, filter, conf)
  return { ...listed, ...forPlanning(layOut(files)), pruned, pruning }
}

export const dataFrame: Reader<DataFrameReasons> = {
  load(setup) {
    const loads = [needsTables(setup) && loadTables(), setup.read.filter !== undefined && loadFilters()]
    return loads.some(Boolean) ? Promise.all(loads).then(() => undefined) : undefined
  },

  list(namespace, conf, trace): FrameInput {
    const { options, usesCodecs, checkFiles, inferSchema } = frameFormatOf(conf.setup)
    checkOptions(conf, options)
    const { files, allFiles, discovery, partitionFolders } = fileIndexOf(namespace, conf, trace)
    const schemaFiles = inferSchema && allFiles()
    if (needsTables(conf.setup))
      tables().checkSchema(conf.setup, (schemaFiles ?? files).length, discovery.partitionColumns)
    const input = inputOf(files, usesCodecs ? sparkCodecsOf(hadoopConfOf(conf)) : () => undefined)
    checkFiles?.(input, conf)
    return prune({ ...forPlanning(input), discovery, partitionFolders, schemaFiles }, conf)
  },

  inferSchema: ({ schemaFiles }: FrameInput, conf, job) =>
    schemaFiles && frameFormatOf(conf.setup).inferSchema?.(schemaFiles, conf, job),

  prune,

  plan(input: FrameInput, conf) {
    const { totalSize, files, emptyCount } = input
    const [maxPartitionBytes, openCost] = [conf.get(MAX_PARTITION_BYTES), conf.get(OPEN_COST)]
    const maxPartitionNum = conf.get(MAX_PARTITION_NUM) ?? Infinity
    // Spark checks all of the format's options before it plans, even those that change only the reading.
    const { isSplittable } = formatOf(conf)

    const keepsEmpty = conf.release === '2.4'
    const fileCount = files.length - (keepsEmpty ? 0 : emptyCount)
    const { divisor, divisorFrom } = divisorOf(conf)
    const bytesPerCore = bytesPerCoreOf(totalSize, fileCount, openCost, divisor)
    const choice = chooseMaxSplitBytes(maxPartitionBytes, openCost, bytesPerCore)
    const { maxSplitBytes } = choice
    const pieces = piecesOf(input, { maxSplitBytes, isSplittable, keepsEmpty })
    const { splits, fullCount, oversizedCount } = pieces

    let groups = nextFit(pieces, maxSplitBytes, openCost)
    let repacked: DataFrameReasons['repacked']
    if (groups.count > maxPartitionNum) {
      const load = withOpenCosts(totalSize, splits.count, openCost)
      const capacity = Number((load + BigInt(maxPartitionNum - 1) * (load < 0 ? -1n : 1n)) / BigInt(maxPartitionNum))
      repacked = { firstCount: groups.count, maxPartitionNum, capacity }
      groups = nextFit(pieces, capacity, openCost)
    }

    const packing = groups.packing(pieces)
    const holderOf = (full: number): number => packing.partitionOf(pieces.splitAt(oversizedCount + full))
    const reasons: DataFrameReasons = {
      api: 'dataFrame',
      totalSize,
      fileCount,
      maxPartitionBytes,
      openCost,
      divisor,
      divisorFrom,
      bytesPerCore,
      ...choice,
      pieceCount: splits.count,
      fullCount,
      fullPartitions: fullCount > 0 ? [holderOf(0), holderOf(fullCount - 1)] : undefined,
      oversizedCount,
      wronglyCutCount: input.longEndings.filter((file) => splits.countIn(file) > 1).length,
      repacked,
      pruning: input.pruning,
      ...input.discovery,
    }
    return { splits, packing, reasons }
  },

  findings: findingsOf,
  format: formatOf,
  hasKeys: false,
}

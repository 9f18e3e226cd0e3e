import { SparkError } from '../../model/errors'
import { listStatus, type ListingRules } from '../../fs/list-status'
import { oncePer } from '../../model/recent'
import { DEFAULT_ACCESS } from '../../formats/file-access'
import { FORMATS } from '../../formats/table'
import type { Conf } from '../../model/settings/conf'
import { IGNORE_CORRUPT_FILES } from '../../model/settings/rows/reading'
import { MAX_SIZE, MIN_SIZE_PER_NODE, MIN_SIZE_PER_RACK } from '../../model/settings/rows/splitting'
import { inputOf, type Input } from '../../splits/input'
import { sparkCodecsOf } from '../data-frame/long-endings'
import { minPartitionsOf } from '../../splits/parallelism'
import type { Reader } from '../reader'
import { Splits } from '../../splits/splits'
import { combine, type Combination, type GroupSizes } from './combine'
import { holdersOf } from './holders'
import { findingsOf } from './findings'

export interface WholeFilesReasons extends GroupSizes {
  api: 'wholeTextFiles'
  totalSize: number
  fileCount: number
  largestSize: number
  minPartitions: number
  hostCount: number
  groupsBy: Combination['groupsBy']
}

function groupSizes(totalSize: number, minPartitions: number, conf: Conf): GroupSizes {
  const share = Math.ceil(totalSize / (minPartitions || 1)) || 0
  // Spark lowers the minimums to the share. Where that gives 0, Hadoop falls back on its settings.
  const [minSizePerNode, minSizePerRack] = [MIN_SIZE_PER_NODE, MIN_SIZE_PER_RACK].map(
    (row) => Math.min(conf.get(row), share) || conf.get(row),
  )
  const maxSize = share || (conf.text(MAX_SIZE) === undefined ? 0 : conf.get(MAX_SIZE))
  const refuse = (subject: string, bound: string): never => {
    throw new SparkError('IOException', `Minimum split size ${subject} cannot be larger than ${bound}`)
  }
  const isAbove = (min: number, max: number): boolean => min !== 0 && max !== 0 && min > max
  if (isAbove(minSizePerNode, maxSize)) refuse(`pernode ${minSizePerNode}`, `maximum split size ${maxSize}`)
  if (isAbove(minSizePerRack, maxSize)) refuse(`per rack ${minSizePerRack}`, `maximum split size ${maxSize}`)
  if (minSizePerRack !== 0 && minSizePerNode > minSizePerRack) {
    refuse(`per node ${minSizePerNode}`, `minimum split size per rack ${minSizePerRack}`)
  }
  return { maxSize, minSizePerNode, minSizePerRack }
}

const wholeFiles = oncePer((input: Input): { splits: Splits; largestSize: number } => {
  const { offsets, files } = input
  const sizeOf = (file: number): number => offsets[file + 1] - offsets[file]
  let largestSize = 0
  for (let file = 0; file < files.length; file++) largestSize = Math.max(largestSize, sizeOf(file))
  const splits = new Splits(input, (from, to, counts, sizes) => {
    for (let file = from; file < to; file++) {
      counts[file - from] = 1
      sizes[file - from] = Math.max(1, sizeOf(file))
    }
  })
  return { splits, largestSize }
})

export const WHOLE_FILES_LISTING: ListingRules = {
  loadsLocalFs: false,
  startsAtDefaultFs: false,
  subfolders: 'skipped',
  canIgnoreMissing: false,
}

export const wholeTextFiles: Reader<WholeFilesReasons> = {
  list: (namespace, conf, trace) =>
    inputOf(listStatus(namespace, conf, WHOLE_FILES_LISTING, trace), sparkCodecsOf(conf)),

  plan(input, conf) {
    const { totalSize, files } = input
    const minPartitions = minPartitionsOf(conf)
    const sizes = groupSizes(totalSize, minPartitions, conf)
    const holders = holdersOf(input, conf)
    const packing = combine(input, holders, sizes)
    const { splits, largestSize } = wholeFiles(input)
    const reasons: WholeFilesReasons = {
      api: 'wholeTextFiles',
      totalSize,
      fileCount: files.length,
      largestSize,
      minPartitions,
      ...sizes,
      hostCount: holders.hosts.length,
      groupsBy: packing.groupsBy,
    }
    return { splits, packing, reasons }
  },

  findings: findingsOf,
  format(conf) {
    const ignoreCorruptFiles = conf.get(IGNORE_CORRUPT_FILES)
    const access = { ...DEFAULT_ACCESS, ignoreCorruptFiles, isOpenedBySpark: true }
    return FORMATS.wholeFile(access, { endsAtIgnoredFile: ignoreCorruptFiles })
  },
  hasKeys: false,
}

import { t } from '@lingui/core/macro'
import { asCode } from '../../../wording/as-code'

/** These go by their names in Spark's and Hadoop's code. All but `minPartitions` are numbers of bytes. */
type Variable =
  | 'minPartitions'
  | 'totalSize'
  | 'goalSize'
  | 'minSize'
  | 'maxSize'
  | 'blockSize'
  | 'splitSize'
  | 'maxPartitionBytes'
  | 'openCostInBytes'
  | 'bytesPerCore'
  | 'maxSplitBytes'

const LABELS = {
  path: () => t`Path`,
  inputCount: () => t`Input paths`,
  fullPath: () => t`Full path`,
  fileSystem: () => t`Scheme and authority`,
  isCached: () => t`Found in the cache`,
  className: () => t`Class`,
  matchCount: () => t`Matches`,
  hiddenCount: () => t`Hidden names`,
  listedCount: () => t`Files listed`,
  keptCount: () => t`Files kept`,
  schema: () => t`Schema`,
  filter: () => t`Filter`,
  file: () => t`File`,
  fileSize: () => t`Bytes in the file`,
  codec: () => t`Codec`,
  isSplittable: () => t`Can be cut`,
  countInFile: () => t`Splits of this file`,
  lastLength: () => t`Bytes in its last split`,
  blocks: () => t`Blocks that the split touches`,
  pieceCount: () => t`Pieces of all files`,
  partitionCount: () => t`Partitions`,
  partition: () => t`Partition`,
  split: () => t`Split`,
  countInPartition: () => t`Splits in this partition`,
  hosts: () => t`Preferred hosts`,
  start: () => t`Start of the split`,
  lineEnd: () => t`Line end`,
  bufferSize: () => t`Bytes read at a time`,
  firstKey: () => t`Key of the first record`,
  recordCount: () => t`Records in this partition`,
  step: () => t`Call`,
  stepPartitions: () => t`Partitions after it`,
  outputPath: () => t`Output path`,
  outputCodec: () => t`Codec`,
  partitionBy: () => t`Folder columns`,
  algorithm: () => t`Commit algorithm`,
  taskCount: () => t`Tasks that write`,
  outputCount: () => t`Part files`,
  marksSuccess: () => t`Writes _SUCCESS`,
}

export type ValueName = Variable | keyof typeof LABELS

const hasLabel = (name: ValueName): name is keyof typeof LABELS => name in LABELS

export const labelOf = (name: ValueName): string => (hasLabel(name) ? LABELS[name]() : asCode(name))

export const isSize = (name: ValueName): boolean => !hasLabel(name) && name !== 'minPartitions'

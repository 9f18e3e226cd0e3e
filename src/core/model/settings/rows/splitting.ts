import { MAX_LONG, hadoopBytes, hadoopLong, sparkBoolean, sparkInt } from '../parsers'
import type { Setting } from '../setting'

const MiB = 2 ** 20

export const HDFS_BLOCK_SIZE: Setting<number> = {
  key: 'dfs.blocksize',
  oldKeys: ['dfs.block.size'],
  step: 'split',
  byDefault: 128 * MiB,
  parse: hadoopBytes,
}

export const LOCAL_BLOCK_SIZE: Setting<number> = {
  key: 'fs.local.block.size',
  step: 'split',
  byDefault: 32 * MiB,
  parse: hadoopLong,
}

export const S3A_BLOCK_SIZE: Setting<number> = {
  key: 'fs.s3a.block.size',
  step: 'split',
  byDefault: 32 * MiB,
  parse: hadoopBytes,
}

export const GCS_BLOCK_SIZE: Setting<number> = {
  key: 'fs.gs.block.size',
  step: 'split',
  byDefault: 64 * MiB,
  parse: hadoopBytes,
}

export const S3N_BLOCK_SIZE: Setting<number> = { ...LOCAL_BLOCK_SIZE, key: 'fs.s3n.block.size', byDefault: 64 * MiB }

export const OSS_BLOCK_SIZE: Setting<number> = { ...LOCAL_BLOCK_SIZE, key: 'fs.oss.block.size', byDefault: 64 * MiB }

/** As WASB reads it. ABFS has the same key, with a default and a limit of its own. */
export const AZURE_BLOCK_SIZE: Setting<number> = {
  ...LOCAL_BLOCK_SIZE,
  key: 'fs.azure.block.size',
  byDefault: 512 * MiB,
}

export const OZONE_BLOCK_SIZE: Setting<number> = {
  key: 'ozone.scm.block.size',
  step: 'split',
  byDefault: 256 * MiB,
  // Ozone writes its sizes as 256MB.
  parse: (text, row) => hadoopBytes(text.trim().replace(/b$/i, ''), row),
}

export const MIN_SIZE: Setting<number> = {
  key: 'mapreduce.input.fileinputformat.split.minsize',
  oldKeys: ['mapred.min.split.size'],
  step: 'split',
  isPerReader: true,
  byDefault: 0,
  parse: hadoopLong,
}

export const MAX_SIZE: Setting<number> = {
  key: 'mapreduce.input.fileinputformat.split.maxsize',
  oldKeys: ['mapred.max.split.size'],
  step: 'split',
  isPerReader: true,
  byDefault: MAX_LONG,
  parse: hadoopLong,
}

export const MIN_SIZE_PER_NODE: Setting<number> = {
  key: 'mapreduce.input.fileinputformat.split.minsize.per.node',
  oldKeys: ['mapred.min.split.size.per.node'],
  step: 'split',
  isPerReader: true,
  byDefault: 0,
  parse: hadoopLong,
}

export const MIN_SIZE_PER_RACK: Setting<number> = {
  key: 'mapreduce.input.fileinputformat.split.minsize.per.rack',
  oldKeys: ['mapred.min.split.size.per.rack'],
  step: 'split',
  isPerReader: true,
  byDefault: 0,
  parse: hadoopLong,
}

export const IGNORE_EMPTY_SPLITS: Setting<boolean> = {
  key: 'spark.hadoopRDD.ignoreEmptySplits',
  step: 'split',
  isPerReader: true,
  byDefault: true,
  defaultIn: { '2.4': false },
  parse: sparkBoolean,
}

/** Unset, it is the scenario's `cores`. */
export const PARALLELISM: Setting<number | undefined> = {
  key: 'spark.default.parallelism',
  step: 'split',
  byDefault: undefined,
  parse: sparkInt,
}

import { sparkBoolean } from '../parsers'
import type { Setting } from '../setting'
import { sqlBytes, sqlCount } from '../sql-parsers'

const MiB = 2 ** 20

export const MAX_PARTITION_BYTES: Setting<number> = {
  key: 'spark.sql.files.maxPartitionBytes',
  step: 'split',
  isPerReader: true,
  byDefault: 128 * MiB,
  parse: sqlBytes,
}

export const OPEN_COST: Setting<number> = {
  key: 'spark.sql.files.openCostInBytes',
  step: 'split',
  isPerReader: true,
  byDefault: 4 * MiB,
  parse: sqlBytes,
}

/** Unset, it is the leaf parallelism. */
export const MIN_PARTITION_NUM: Setting<number | undefined> = {
  key: 'spark.sql.files.minPartitionNum',
  step: 'split',
  isPerReader: true,
  unknownIn: ['2.4'],
  byDefault: undefined,
  parse: sqlCount('The min partition number must be a positive integer.'),
}

export const MAX_PARTITION_NUM: Setting<number | undefined> = {
  key: 'spark.sql.files.maxPartitionNum',
  step: 'split',
  isPerReader: true,
  unknownIn: ['2.4'],
  byDefault: undefined,
  parse: sqlCount('The maximum number of partitions must be a positive integer.'),
}

/** Unset, it is spark.default.parallelism. */
export const LEAF_PARALLELISM: Setting<number | undefined> = {
  key: 'spark.sql.leafNodeDefaultParallelism',
  step: 'split',
  isPerReader: true,
  unknownIn: ['2.4'],
  byDefault: undefined,
  parse: sqlCount('The value of spark.sql.leafNodeDefaultParallelism must be positive.'),
}

export const IGNORE_INVALID_PARTITION_PATHS: Setting<boolean> = {
  key: 'spark.sql.files.ignoreInvalidPartitionPaths',
  step: 'list',
  isPerReader: true,
  unknownIn: ['3.5', '2.4'],
  byDefault: false,
  parse: sparkBoolean,
}

export const PARTITION_TYPE_INFERENCE: Setting<boolean> = {
  key: 'spark.sql.sources.partitionColumnTypeInference.enabled',
  step: 'list',
  isPerReader: true,
  byDefault: true,
  parse: sparkBoolean,
}

export const CASE_SENSITIVE: Setting<boolean> = {
  key: 'spark.sql.caseSensitive',
  step: 'list',
  isPerReader: true,
  byDefault: false,
  parse: sparkBoolean,
}

export const ANSI_ENABLED: Setting<boolean> = {
  key: 'spark.sql.ansi.enabled',
  step: 'list',
  isPerReader: true,
  unknownIn: ['2.4'],
  byDefault: true,
  defaultIn: { '3.5': false, '2.4': false },
  parse: sparkBoolean,
}

export const IGNORE_DATA_LOCALITY: Setting<boolean> = {
  key: 'spark.sql.sources.ignoreDataLocality',
  step: 'split',
  isPerReader: true,
  unknownIn: ['2.4'],
  byDefault: false,
  parse: sparkBoolean,
}

export const SQL_IGNORE_CORRUPT_FILES: Setting<boolean> = {
  key: 'spark.sql.files.ignoreCorruptFiles',
  step: 'read',
  isPerReader: true,
  byDefault: false,
  parse: sparkBoolean,
}

/** The count of a repartition that names none. */
export const SHUFFLE_PARTITIONS: Setting<number | undefined> = {
  key: 'spark.sql.shuffle.partitions',
  step: 'save',
  isPerReader: true,
  byDefault: 200,
  parse: sqlCount('The value of spark.sql.shuffle.partitions must be positive'),
}

/** Spark 2.4's setting of this name turns on an older mechanism, which is not modelled. */
export const ADAPTIVE: Setting<boolean> = {
  key: 'spark.sql.adaptive.enabled',
  step: 'save',
  isPerReader: true,
  unknownIn: ['2.4'],
  byDefault: true,
  defaultIn: { '2.4': false },
  parse: sparkBoolean,
}

export const COALESCE_PARTITIONS: Setting<boolean> = {
  key: 'spark.sql.adaptive.coalescePartitions.enabled',
  step: 'save',
  isPerReader: true,
  unknownIn: ['2.4'],
  byDefault: true,
  parse: sparkBoolean,
}

export const ADVISORY_PARTITION_BYTES: Setting<number> = {
  key: 'spark.sql.adaptive.advisoryPartitionSizeInBytes',
  step: 'save',
  isPerReader: true,
  unknownIn: ['2.4'],
  byDefault: 64 * MiB,
  parse: sqlBytes,
}

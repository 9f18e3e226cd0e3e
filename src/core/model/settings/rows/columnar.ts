import { sparkBoolean } from '../parsers'
import type { Setting } from '../setting'

const flag = (key: string): Setting<boolean> => ({
  key,
  step: 'read',
  isPerReader: true,
  byDefault: false,
  parse: sparkBoolean,
})

export const PARQUET_MERGE_SCHEMA: Setting<boolean> = flag('spark.sql.parquet.mergeSchema')
export const ORC_MERGE_SCHEMA: Setting<boolean> = { ...flag('spark.sql.orc.mergeSchema'), unknownIn: ['2.4'] }
export const NANOS_AS_LONG: Setting<boolean> = { ...flag('spark.sql.legacy.parquet.nanosAsLong'), unknownIn: ['2.4'] }

import type { FormatOptions } from './format-options'

export const PARQUET_OPTIONS: FormatOptions = {
  modelled: [],
  harmless: ['mergeSchema', 'datetimeRebaseMode', 'int96RebaseMode', 'parquet.compression'],
  unmodelled: {},
  unmodelledSettings: { 'parquet.private.read.filter.predicate': null },
}

export const ORC_OPTIONS: FormatOptions = {
  modelled: [],
  harmless: ['mergeSchema', 'orc.compress'],
  unmodelled: {},
  unmodelledSettings: { 'spark.sql.orc.impl': /^native$/i },
}

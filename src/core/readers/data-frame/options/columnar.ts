import { FALSE, type FormatOptions } from './format-options'

// Spark fails on a `compression` that it does not know, although it uses the option only for writing.

export const PARQUET_OPTIONS: FormatOptions = {
  modelled: ['mergeSchema'],
  harmless: ['datetimeRebaseMode', 'int96RebaseMode'],
  unmodelled: {
    compression: /^(none|uncompressed|snappy|gzip|lzo|brotli|lz4|lz4_raw|zstd)$/i,
    'parquet.compression': /^(none|uncompressed|snappy|gzip|lzo|brotli|lz4|lz4_raw|zstd)$/i,
  },
  unmodelledSettings: {
    'parquet.private.read.filter.predicate': null,
    // With keys, Spark can open files that are closed to Splitscope.
    'parquet.crypto.factory.class': null,
    'spark.sql.parquet.respectSummaryFiles': FALSE,
  },
}

export const ORC_OPTIONS: FormatOptions = {
  modelled: ['mergeSchema'],
  harmless: [],
  unmodelled: {
    compression: /^(none|uncompressed|snappy|zlib|lzo|brotli|lz4|zstd)$/i,
    'orc.compress': /^(none|uncompressed|snappy|zlib|lzo|brotli|lz4|zstd)$/i,
  },
  unmodelledSettings: { 'spark.sql.orc.impl': /^native$/i, 'orc.kryo.sarg': null, 'sarg.pushdown': null },
}

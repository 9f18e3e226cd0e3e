// spark.read.parquet and spark.read.orc.
import { columnarFormat } from '../../formats/columnar/columnar'
import { Footers } from '../../formats/columnar/footers'
import type { ColumnarName } from '../../model/layout'
import type { FrameFormat } from './frame-format'
import { inferSchema, mergesSchemas } from './infer-schema'
import { ORC_OPTIONS, PARQUET_OPTIONS } from './options/columnar'
import type { FormatOptions } from './options/format-options'
import { columnsOf } from './schema-columns'

const columnar = (name: ColumnarName, options: FormatOptions): FrameFormat => ({
  options,
  usesCodecs: false,
  checkFiles(_, conf) {
    // Parquet's reader looks at mergeSchema even where it infers nothing.
    if (name === 'parquet' && conf.release !== '2.4') mergesSchemas(name, conf)
  },
  inferSchema: (files, conf, job) => inferSchema(name, files, conf, job),
  make({ setup, release }, { bufferSize, ignoreCorruptFiles, isOpenedBySpark, ignoresRuntimeExceptions }) {
    const { schema } = setup.read
    const access = { bufferSize, ignoreCorruptFiles, isOpenedBySpark, ignoresRuntimeExceptions }
    const columns = schema === undefined ? undefined : columnsOf(schema).map((column) => column.name)
    return { ...columnarFormat(new Footers(name, release), access, columns), rowGroupSize: setup.rowGroupSize }
  },
})

export const PARQUET = columnar('parquet', PARQUET_OPTIONS)
export const ORC = columnar('orc', ORC_OPTIONS)

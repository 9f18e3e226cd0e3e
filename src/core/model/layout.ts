// Where the parts of a Parquet or ORC file lie. It is plain data, and holds none of the file's values.
import type { Span } from './bytes/source'

export type ColumnarName = 'parquet' | 'orc'

/** A Parquet row group or an ORC stripe. One task reads all of it. */
export interface Group extends Span {
  rows: number
  /** The split that holds this byte reads the group. It is a row group's middle, or a stripe's start. */
  decidingByte: number
}

/** A column at the top level of the schema. */
export interface Column {
  name: string
  /** In the style of Spark SQL, such as `bigint` or `array<string>`. It is only shown. */
  type: string
}

export interface FileLayout {
  format: ColumnarName
  /** In the footer's order, which every known writer makes the order of their bytes. */
  groups: Group[]
  /** From the start of the file's metadata to the end of the file. */
  footer: Span
  columns: Column[]
  /** The codec inside the file, in lower case. Absent where a Parquet file has no row group to name one. */
  compression?: string
}

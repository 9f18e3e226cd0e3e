// All that spark.read needs beyond a plain call for text. load-tables.ts fetches it, and nothing else imports it.
import type { ReadFormat } from '../../model/scenario'
import { ORC, PARQUET } from './columnar'
import type { FrameFormat } from './frame-format'
import { CSV, JSON_FORMAT } from './rows/formats'

export { checkSchema } from './check-schema'

export const TABLE_FORMATS: Partial<Record<ReadFormat, FrameFormat>> = {
  csv: CSV,
  json: JSON_FORMAT,
  parquet: PARQUET,
  orc: ORC,
}

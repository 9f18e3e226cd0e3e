import type { ReadFormat } from '../../model/scenario'
import { withSetting } from '../../model/settings/conf'
import { optionOf, withOption, writtenOption } from '../../model/settings/read-options'
import { NANOS_AS_LONG, ORC_MERGE_SCHEMA, PARQUET_MERGE_SCHEMA } from '../../model/settings/rows/columnar'
import {
  ADAPTIVE,
  ADVISORY_PARTITION_BYTES,
  ANSI_ENABLED,
  CASE_SENSITIVE,
  COALESCE_PARTITIONS,
  IGNORE_DATA_LOCALITY,
  IGNORE_INVALID_PARTITION_PATHS,
  LEAF_PARALLELISM,
  MAX_PARTITION_BYTES,
  MAX_PARTITION_NUM,
  MIN_PARTITION_NUM,
  OPEN_COST,
  PARTITION_TYPE_INFERENCE,
  SHUFFLE_PARTITIONS,
  SQL_IGNORE_CORRUPT_FILES,
} from '../../model/settings/rows/data-frame'
import { MAX_LINE_LENGTH } from '../../model/settings/rows/reading'
import { MAX_RECORDS_PER_FILE } from '../../model/settings/rows/saving'
import type { ReaderChoice, ReaderTraits } from '../reader'

const tableChoice = (format: ReadFormat): ReaderChoice => ({
  id: format,
  name: `spark.read.${format}`,
  read: { api: 'dataFrame', format },
})

export const dataFrameTraits: ReaderTraits = {
  choices: [
    // Text is the default, and a table's schema does not fit it.
    { id: 'dataFrame', name: 'spark.read.text', read: { api: 'dataFrame', format: undefined, schema: undefined } },
    tableChoice('csv'),
    tableChoice('json'),
    { ...tableChoice('parquet'), isBinary: true },
    { ...tableChoice('orc'), isBinary: true },
  ],
  settings: [
    MAX_LINE_LENGTH,
    MAX_PARTITION_BYTES,
    OPEN_COST,
    MIN_PARTITION_NUM,
    MAX_PARTITION_NUM,
    LEAF_PARALLELISM,
    IGNORE_INVALID_PARTITION_PATHS,
    PARTITION_TYPE_INFERENCE,
    CASE_SENSITIVE,
    ANSI_ENABLED,
    IGNORE_DATA_LOCALITY,
    SQL_IGNORE_CORRUPT_FILES,
    PARQUET_MERGE_SCHEMA,
    ORC_MERGE_SCHEMA,
    NANOS_AS_LONG,
    SHUFFLE_PARTITIONS,
    ADAPTIVE,
    COALESCE_PARTITIONS,
    ADVISORY_PARTITION_BYTES,
    MAX_RECORDS_PER_FILE,
  ],
  isDataFrame: true,
  takesOptions: true,
  cutsFiles: true,
  decodesText: false,
  // The argument is one path, commas and all.
  splitPaths: (text) => [text],
  readsRecursively: (setup) => optionOf(setup, 'recursiveFileLookup')?.toLowerCase() === 'true',
  recursively: (setup) => withOption(setup, 'recursiveFileLookup', 'true'),
  filterOf: (setup) => writtenOption(setup, 'pathGlobFilter'),
  withFilter: (setup, glob) => withOption(setup, 'pathGlobFilter', glob),
  // The option overrules the setting.
  withIgnoreCorruptFiles: (setup, isOn) =>
    writtenOption(setup, 'ignoreCorruptFiles') === undefined
      ? withSetting(setup, SQL_IGNORE_CORRUPT_FILES, isOn)
      : withOption(setup, 'ignoreCorruptFiles', String(isOn)),
}

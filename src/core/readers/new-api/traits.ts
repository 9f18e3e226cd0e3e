import { IGNORE_MISSING_FILES, IGNORE_SUBFOLDERS, LIST_THREADS, RECURSIVE } from '../../model/settings/rows/listing'
import { DELIMITER, IGNORE_CORRUPT_FILES, MAX_LINE_LENGTH } from '../../model/settings/rows/reading'
import { IGNORE_EMPTY_SPLITS, MAX_SIZE, MIN_SIZE } from '../../model/settings/rows/splitting'
import { RDD_TRAITS } from '../rdd/traits'
import type { ReaderTraits } from '../reader'

export const newApiTraits: ReaderTraits = {
  ...RDD_TRAITS,
  choices: [
    { id: 'newAPIHadoopFile', name: 'sc.newAPIHadoopFile', read: { api: 'newAPIHadoopFile', format: undefined } },
  ],
  settings: [
    RECURSIVE,
    IGNORE_SUBFOLDERS,
    LIST_THREADS,
    IGNORE_MISSING_FILES,
    MIN_SIZE,
    MAX_SIZE,
    IGNORE_EMPTY_SPLITS,
    DELIMITER,
    MAX_LINE_LENGTH,
    IGNORE_CORRUPT_FILES,
  ],
  cutsFiles: true,
  decodesText: false,
}

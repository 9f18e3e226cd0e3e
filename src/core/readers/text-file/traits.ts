import { IGNORE_MISSING_FILES, IGNORE_SUBFOLDERS, LIST_THREADS, RECURSIVE } from '../../model/settings/rows/listing'
import { DELIMITER, IGNORE_CORRUPT_FILES, MAX_LINE_LENGTH } from '../../model/settings/rows/reading'
import { IGNORE_EMPTY_SPLITS, MIN_SIZE } from '../../model/settings/rows/splitting'
import { RDD_TRAITS } from '../rdd/traits'
import type { ReaderTraits } from '../reader'

export const textFileTraits: ReaderTraits = {
  ...RDD_TRAITS,
  choices: [{ id: 'textFile', name: 'sc.textFile', read: { api: 'textFile', format: undefined } }],
  settings: [
    RECURSIVE,
    IGNORE_SUBFOLDERS,
    LIST_THREADS,
    IGNORE_MISSING_FILES,
    MIN_SIZE,
    IGNORE_EMPTY_SPLITS,
    DELIMITER,
    MAX_LINE_LENGTH,
    IGNORE_CORRUPT_FILES,
  ],
  cutsFiles: true,
  decodesText: true,
}

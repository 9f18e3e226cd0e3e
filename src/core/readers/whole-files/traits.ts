import { LIST_THREADS, RECURSIVE } from '../../model/settings/rows/listing'
import { IGNORE_CORRUPT_FILES } from '../../model/settings/rows/reading'
import { MIN_SIZE_PER_NODE, MIN_SIZE_PER_RACK } from '../../model/settings/rows/splitting'
import { RDD_TRAITS } from '../rdd/traits'
import type { ReaderTraits } from '../reader'

export const wholeFilesTraits: ReaderTraits = {
  ...RDD_TRAITS,
  choices: [{ id: 'wholeTextFiles', name: 'sc.wholeTextFiles', read: { api: 'wholeTextFiles', format: undefined } }],
  settings: [RECURSIVE, LIST_THREADS, MIN_SIZE_PER_NODE, MIN_SIZE_PER_RACK, IGNORE_CORRUPT_FILES],
  cutsFiles: false,
  decodesText: true,
}

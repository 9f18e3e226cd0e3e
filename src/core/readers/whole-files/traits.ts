import { RDD_TRAITS } from '../rdd/traits'
import type { ReaderTraits } from '../reader'

export const wholeFilesTraits: ReaderTraits = {
  ...RDD_TRAITS,
  choices: [{ id: 'wholeTextFiles', name: 'sc.wholeTextFiles', read: { api: 'wholeTextFiles' } }],
  cutsFiles: false,
  decodesText: true,
}

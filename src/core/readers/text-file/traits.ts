import { RDD_TRAITS } from '../rdd/traits'
import type { ReaderTraits } from '../reader'

export const textFileTraits: ReaderTraits = {
  ...RDD_TRAITS,
  choices: [{ id: 'textFile', name: 'sc.textFile', read: { api: 'textFile' } }],
  cutsFiles: true,
  decodesText: true,
}

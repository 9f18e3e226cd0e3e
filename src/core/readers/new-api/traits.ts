import { RDD_TRAITS } from '../rdd/traits'
import type { ReaderTraits } from '../reader'

export const newApiTraits: ReaderTraits = {
  ...RDD_TRAITS,
  choices: [{ id: 'newAPIHadoopFile', name: 'sc.newAPIHadoopFile', read: { api: 'newAPIHadoopFile' } }],
  cutsFiles: true,
  decodesText: false,
}

import type { ReadApi } from '../../core/model/scenario'
import type { ReasonsByApi } from '../../core/readers/readers'
import type { ChainOf } from './chain/step'
import { dataFrameChain } from './data-frame/chain'
import { newApiChain } from './new-api/chain'
import { textFileChain } from './text-file/chain'
import { wholeFilesChain } from './whole-files/chain'

const CHAINS: { [Api in ReadApi]: ChainOf<ReasonsByApi[Api]> } = {
  textFile: textFileChain,
  dataFrame: dataFrameChain,
  newAPIHadoopFile: newApiChain,
  wholeTextFiles: wholeFilesChain,
}

export function chainOf<Api extends ReadApi>({ api }: { api: Api }): ChainOf<ReasonsByApi[Api]> {
  return CHAINS[api]
}

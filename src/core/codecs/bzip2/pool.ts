import type { Bytes } from '../../model/bytes/source'
import type { Block, BlockFailure } from './decoder'

/** A BlockDecoder's `decode`, on this thread or another. It may take `padded` away. */
export type Decode = (padded: Bytes, startBit: number) => Block | BlockFailure | Promise<Block | BlockFailure>

export interface BlockPool {
  decode: Decode
  /** How many blocks to ask for before they are needed. */
  ahead: number
}

/** Without one, blocks are decoded on this thread as they are needed. */
export let blockPool: BlockPool | undefined

export function setBlockPool(pool: BlockPool | undefined): void {
  blockPool = pool
}

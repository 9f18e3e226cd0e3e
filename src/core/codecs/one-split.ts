import type { ByteSource, Bytes } from '../model/bytes/source'
import type { SplitStream } from './split-stream'
import { Cursor } from './cursor'

/** Returns `early` where it gives up on the file without an error. */
export type Buffers = AsyncGenerator<Bytes, 'early' | void>

/** A file that cannot be split: one task takes all its buffers, and keys count its expanded bytes. */
export function oneSplit(source: ByteSource, expand: (input: Cursor) => Buffers): SplitStream {
  const input = new Cursor(source)
  const buffers = expand(input)
  let hasGivenUp = false
  return {
    start: 0,
    pastEnd: false,
    get stored() {
      return input.position
    },
    get endedEarly() {
      return hasGivenUp || input.left > 0
    },
    async fill() {
      const { done, value } = await buffers.next()
      hasGivenUp ||= value === 'early'
      return done ? new Uint8Array() : value
    },
  }
}

import type { Bytes } from '../../model/bytes/source'

/** After this many equal bytes comes a count of further ones. */
const RUN_BYTES = 4

/** Undoes bzip2's first step piece by piece, because it can make 46 MB of one block. */
export class RunExpander {
  private at = 0
  private byte = -1
  private equal = 0
  private owed = 0

  /** `packed` has one byte to spare, from which Hadoop takes the count of a last run that lacks one. */
  constructor(private readonly packed: Uint8Array) {}

  /** Fills `into`, or as much of it as there is left for. */
  next(into: Bytes): Bytes {
    const { packed } = this
    const end = packed.length - 1
    let { at, byte, equal, owed } = this
    let to = 0
    while (to < into.length) {
      if (owed > 0) {
        const stop = Math.min(to + owed, into.length)
        owed -= stop - to
        if (stop - to > 16) into.fill(byte, to, (to = stop))
        else while (to < stop) into[to++] = byte
      } else if (at < end) {
        const stop = Math.min(end, at + into.length - to)
        while (at < stop && equal < RUN_BYTES) {
          const next = packed[at++]
          equal = next === byte ? equal + 1 : 1
          into[to++] = byte = next
        }
        if (equal === RUN_BYTES) {
          owed = packed[at++]
          equal = 0
        }
      } else break
    }
    Object.assign(this, { at, byte, equal, owed })
    return into.subarray(0, to)
  }
}

import { computedSource, type ByteSource, type Bytes } from './source'
import { LF, encodeText } from './utf8'

export interface Generated {
  size: number
  /** The LF included. */
  lineLength: number
}

const FILLER = encodeText(' generated text')
const MAX_DIGITS = 16

/** Lines of one length, each opening with its own number. Links and workspaces store only the two lengths, so this text must never change. */
export function generatedSource({ size, lineLength }: Generated): ByteSource {
  const digits = Math.min(lineLength - 1, String(Math.ceil(size / lineLength)).length, MAX_DIGITS)

  function slice(start: number, end: number): Bytes {
    const bytes = new Uint8Array(end - start)
    for (let line = Math.floor(start / lineLength); line * lineLength < end; line++) {
      // Writes that fall outside the slice are ignored by the typed array.
      const at = line * lineLength - start
      if (at >= lineLength) bytes.copyWithin(at, at - lineLength, at)
      else {
        const last = Math.min(at + lineLength - 1, bytes.length)
        for (let to = Math.max(0, at + digits); to < last; to++) bytes[to] = FILLER[(to - at - digits) % FILLER.length]
        bytes[at + lineLength - 1] = LF
      }
      for (let place = digits - 1, rest = line + 1; place >= 0; place--, rest = Math.floor(rest / 10)) {
        bytes[at + place] = 0x30 + (rest % 10)
      }
    }
    return bytes
  }

  return { ...computedSource(size, slice), lineLength }
}

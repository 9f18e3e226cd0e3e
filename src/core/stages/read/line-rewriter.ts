import { markCrs } from '../../formats/text/count-in-words'
import { concatBytes, type ByteSource, type Bytes, type Piece } from '../../model/bytes/source'
import {
  BYTE_ORDER_MARK,
  CR,
  LF,
  decodeText,
  encodeText,
  settledLength,
  startsWithByteOrderMark,
} from '../../model/bytes/utf8'

const decoder = new TextDecoder()
const HIGH_BITS = 0x80808080

/** Turns CRLF and CR into LF. A word that has no CR is copied whole. */
function withLineFeeds(bytes: Bytes): Bytes {
  const written = new Uint8Array(bytes.length)
  const [from, to] = [new DataView(bytes.buffer, bytes.byteOffset, bytes.length), new DataView(written.buffer)]
  let length = 0
  for (let at = 0; at < bytes.length; at++) {
    for (; at + 4 < bytes.length; at += 4, length += 4) {
      const word = from.getInt32(at, true)
      if (markCrs(word) & ~word & HIGH_BITS) break
      to.setInt32(length, word, true)
    }
    const byte = bytes[at]
    written[length++] = byte === CR ? LF : byte
    if (byte === CR && bytes[at + 1] === LF) at++
  }
  return written.subarray(0, length)
}

/** Sets a high bit if some byte of the word is a CR or is past ASCII. */
const markCrsAndNonAscii = (word: number): number => word | markCrs(word)

/** Whether the bytes are ASCII with no CR, and so are written unchanged. Most logs are, and then need no decoding. */
function isAsciiWithoutCr(bytes: Bytes): boolean {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  let at = 0
  for (const last = bytes.length - 16; at <= last; at = (at + 16) | 0) {
    const firstTwo =
      markCrsAndNonAscii(words.getInt32(at, true)) | markCrsAndNonAscii(words.getInt32((at + 4) | 0, true))
    const lastTwo =
      markCrsAndNonAscii(words.getInt32((at + 8) | 0, true)) | markCrsAndNonAscii(words.getInt32((at + 12) | 0, true))
    if ((firstTwo | lastTwo) & HIGH_BITS) return false
  }
  return bytes.subarray(at).every((byte) => byte < 0x80 && byte !== CR)
}

/** Turns a run of whole lines into what TextOutputFormat writes for them, without looking at each line. */
export class LineRewriter {
  /** The last bytes, where those to come may change their meaning: a CR, or the start of a character. */
  private unsettled: Bytes = new Uint8Array()
  private inLine = false

  constructor(
    private readonly source: ByteSource,
    /** The offset of the first byte that is not yet written. */
    private position: number,
  ) {}

  push(chunk: Bytes): Piece {
    const bytes = this.unsettled.length > 0 ? concatBytes([this.unsettled, chunk]) : chunk
    const settled = bytes.at(-1) === CR ? bytes.length - 1 : settledLength(bytes)
    this.unsettled = bytes.slice(settled)
    return this.rewrite(bytes.subarray(0, settled))
  }

  finish(): Piece[] {
    const last = this.unsettled.length > 0 ? [this.rewrite(this.unsettled)] : []
    return this.inLine ? [...last, { bytes: Uint8Array.of(LF) }] : last
  }

  private rewrite(settled: Bytes): Piece {
    const markLength = this.position === 0 && startsWithByteOrderMark(settled) ? BYTE_ORDER_MARK.length : 0
    const read = settled.subarray(markLength)
    const start = this.position + markLength
    this.position += settled.length
    const text = isAsciiWithoutCr(read) ? '' : decoder.decode(read)
    let bytes = text.includes('\r') ? withLineFeeds(read) : read
    if (text.includes('\ufffd')) bytes = encodeText(decodeText(bytes))
    if (bytes.length > 0) this.inLine = bytes.at(-1) !== LF
    const { blob } = this.source
    return bytes === read && blob ? { bytes, origin: { blob, start } } : { bytes }
  }
}

import type { Bytes } from './source'

export const LF = 0x0a
export const CR = 0x0d
export const BYTE_ORDER_MARK: Bytes = Uint8Array.of(0xef, 0xbb, 0xbf)

const encoder = new TextEncoder()
const decoder = new TextDecoder('utf-8', { ignoreBOM: true })

export function encodeText(text: string): Bytes {
  return encoder.encode(text)
}

export function isContinuation(byte: number): boolean {
  return (byte & 0xc0) === 0x80
}

export function startsWithByteOrderMark(bytes: ArrayLike<number>): boolean {
  return BYTE_ORDER_MARK.every((byte, at) => bytes[at] === byte)
}

/** Mirrors Text.toString. Java gives one U+FFFD for an encoded surrogate, where TextDecoder gives one a byte. */
export function decodeText(bytes: Uint8Array): string {
  let text = ''
  let from = 0
  for (let at = bytes.indexOf(0xed); at >= 0; at = bytes.indexOf(0xed, at + 1)) {
    if ((bytes[at + 1] & 0xe0) !== 0xa0) continue
    text += `${decoder.decode(bytes.subarray(from, at))}\ufffd`
    from = at + (isContinuation(bytes[at + 2]) ? 3 : 2)
  }
  return text + decoder.decode(bytes.subarray(from))
}

/** The length of the longest prefix that decodes the same whatever bytes come next. */
export function settledLength(bytes: Uint8Array): number {
  for (let at = bytes.length - 1; at >= Math.max(0, bytes.length - 3); at--) {
    if (!isContinuation(bytes[at])) return bytes[at] < 0x80 ? bytes.length : at
  }
  return bytes.length
}

interface Character {
  /** In bytes. A byte that belongs to no valid character stands alone. */
  length: number
  text: string
  isValid: boolean
}

export function characterAt(bytes: Uint8Array, at: number): Character {
  const lead = bytes[at]
  const length = lead < 0xc0 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4
  const text = decoder.decode(bytes.subarray(at, at + length))
  const isValid = !text.includes('\ufffd') || (lead === 0xef && bytes[at + 1] === 0xbf && bytes[at + 2] === 0xbd)
  return isValid ? { length, text, isValid } : { length: 1, text: '\ufffd', isValid }
}

/** The most bytes that a character has beyond its first. */
export const CHARACTER_REACH = 3

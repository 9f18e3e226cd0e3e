// Rewrites the footer of a Parquet file, to make the files that faulty writers do. Fields go by their Thrift numbers.
import { deserializeTCompactProtocol } from 'hyparquet/src/thrift.js'

const varint = (value) => (value > 127n ? [Number(value & 127n) | 128, ...varint(value >> 7n)] : [Number(value)])
const zigzag = (value) => varint(value < 0n ? -2n * value - 1n : 2n * value)

/** A value's type and bytes in Thrift's compact protocol. */
function encoded(value) {
  if (typeof value === 'boolean') return [value ? 1 : 2, []]
  if (typeof value === 'number') return [5, zigzag(BigInt(value))]
  if (typeof value === 'bigint') return [6, zigzag(value)]
  if (value instanceof Uint8Array) return [8, [...varint(BigInt(value.length)), ...value]]
  if (Array.isArray(value)) {
    const items = value.map(encoded)
    return [9, [0xf0 | (items[0]?.[0] ?? 12), ...varint(BigInt(items.length)), ...items.flatMap(([, bytes]) => bytes)]]
  }
  const fields = Object.entries(value).flatMap(([name, field]) => {
    const [type, bytes] = encoded(field)
    return [type, ...zigzag(BigInt(name.slice('field_'.length))), ...bytes]
  })
  return [12, [...fields, 0]]
}

const footerStartOf = (file) => file.length - 8 - file.readUInt32LE(file.length - 8)

export function withFooterLength(file, length) {
  const copy = Buffer.from(file)
  copy.writeUInt32LE(length >>> 0, copy.length - 8)
  return copy
}

export function withFooter(file, footer) {
  const parts = [file.subarray(0, footerStartOf(file)), Buffer.from(footer), file.subarray(-8)]
  return withFooterLength(Buffer.concat(parts), footer.length)
}

/** `change` gets the row groups, and the whole footer. */
export function withRowGroups(file, change) {
  const view = new DataView(file.buffer, file.byteOffset, file.length)
  const footer = deserializeTCompactProtocol({ view, offset: footerStartOf(file) })
  // The ordinal has 16 bits, which its decoded value no longer tells.
  for (const group of footer.field_4) delete group.field_7
  change(footer.field_4, footer)
  return withFooter(file, encoded(footer)[1])
}

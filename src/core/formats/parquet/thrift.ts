// hyparquet decodes the footer's Thrift. It trusts every length, so a walk that allocates nothing comes first.
import { deserializeTCompactProtocol, readVarInt } from 'hyparquet/src/thrift.js'
import { decodeText } from '../../model/bytes/utf8'
import { MAX_FOOTER_VALUES, type FooterFile } from '../columnar/footer'

/** Bytes that are not the structure that they should be. It has a message where Thrift's own is known. */
export class ThriftError extends Error {
  /** The name of the required field that is absent. */
  missing?: string
}

const endOfInput = (): ThriftError => new ThriftError('Socket is closed by peer.')

const TYPES = { stop: 0, true: 1, false: 2, byte: 3, i16: 4, i32: 5, i64: 6, double: 7, binary: 8, list: 9, struct: 12 }
/** Parquet's own structures nest less than half as deep. */
const MAX_DEPTH = 32
const MAX_VARINT_BYTES = 10
const LONG_LIST = 15

function checkLengths(view: DataView, file: FooterFile): void {
  const reader = { view, offset: 0 }
  let valueCount = 0

  function skip(length: number): void {
    if (length < 0 || length > view.byteLength - reader.offset) throw endOfInput()
    reader.offset += length
  }

  function byte(): number {
    skip(1)
    return view.getUint8(reader.offset - 1)
  }

  function varint(): number {
    const { offset } = reader
    while (byte() >= 0x80) if (reader.offset - offset >= MAX_VARINT_BYTES) throw new ThriftError()
    reader.offset = offset
    return readVarInt(reader)
  }

  function list(depth: number): void {
    const header = byte()
    const length = header >> 4 === LONG_LIST ? varint() : header >> 4
    if (length < 0 || length > view.byteLength - reader.offset) throw endOfInput()
    const type = header & 15
    for (let nth = 0; nth < length; nth++) value(type === TYPES.true || type === TYPES.false ? TYPES.byte : type, depth)
  }

  function struct(depth: number): void {
    for (let header; ((header = byte()) & 15) !== TYPES.stop;) {
      if (header >> 4 === 0) varint()
      value(header & 15, depth)
    }
  }

  function value(type: number, depth: number): void {
    if (++valueCount > MAX_FOOTER_VALUES) throw file.tooLarge()
    if (depth > MAX_DEPTH) throw new ThriftError()
    if (type === TYPES.byte) skip(1)
    else if (type === TYPES.i16 || type === TYPES.i32 || type === TYPES.i64) varint()
    else if (type === TYPES.double) skip(8)
    else if (type === TYPES.binary) skip(varint())
    else if (type === TYPES.list) list(depth + 1)
    else if (type === TYPES.struct) struct(depth + 1)
    else if (type !== TYPES.true && type !== TYPES.false) throw new ThriftError(`don't know what type: ${type}`)
  }

  struct(0)
}

const isStruct = (value: unknown): value is object =>
  typeof value === 'object' && !Array.isArray(value) && !(value instanceof Uint8Array)

/** Fields are asked for by their numbers in parquet.thrift. As in Thrift, one of the wrong type counts as absent. */
export class Struct {
  constructor(private readonly fields: object) {}

  /** The number of the field that is set, in a union. */
  get choice(): number | undefined {
    const [key] = Object.keys(this.fields)
    return key === undefined ? undefined : Number(key.slice('field_'.length))
  }

  int(id: number): number | undefined {
    const value = this.field(id)
    return typeof value === 'number' ? value : undefined
  }

  long(id: number): number | undefined {
    const value = this.field(id)
    return typeof value === 'bigint' ? Number(value) : undefined
  }

  flag(id: number): boolean {
    return this.field(id) === true
  }

  text(id: number): string | undefined {
    const value = this.field(id)
    return value instanceof Uint8Array ? decodeText(value) : undefined
  }

  texts(id: number): string[] | undefined {
    const value = this.field(id)
    return Array.isArray(value) && value.every((each) => each instanceof Uint8Array) ? value.map(decodeText) : undefined
  }

  struct(id: number): Struct | undefined {
    const value = this.field(id)
    return isStruct(value) ? new Struct(value) : undefined
  }

  structs(id: number): Struct[] | undefined {
    const value = this.field(id)
    return Array.isArray(value) && value.every(isStruct) ? value.map((each) => new Struct(each)) : undefined
  }

  private field(id: number): unknown {
    return (this.fields as Record<string, unknown>)[`field_${id}`]
  }
}

export function required<Value>(value: Value | undefined, name: string): Value {
  if (value !== undefined) return value
  throw Object.assign(new ThriftError(`Required field '${name}' was not found in serialized data!`), { missing: name })
}

export function decodeStruct(bytes: Uint8Array, file: FooterFile): Struct {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  checkLengths(view, file)
  return new Struct(deserializeTCompactProtocol({ view, offset: 0 }))
}

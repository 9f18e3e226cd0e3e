// One walk checks the footer's Thrift and notes where each value lies. Most are statistics, so only those that are asked
// for are decoded.
import { readVarInt, readZigZag, readZigZagBigInt } from 'hyparquet/src/thrift.js'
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

// Each value has these entries in a flat array, and the values inside it follow them.
const [ID, TYPE, OFFSET, NEXT, ENTRY_LENGTH] = [0, 1, 2, 3, 4]

/** Encoded values, and where they lie. A value is known by the index of its first entry. */
class Values {
  readonly entries: Int32Array
  private readonly view: DataView
  private length = 0
  private offset = 0

  constructor(
    private readonly bytes: Uint8Array,
    private readonly file: FooterFile,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    // Each value but the outermost takes a byte at least, and one more is begun before the end of the bytes is met.
    this.entries = new Int32Array(ENTRY_LENGTH * (Math.min(bytes.length + 1, MAX_FOOTER_VALUES) + 1))
    this.walk(0, TYPES.struct, -1)
  }

  readerAt(value: number): { view: DataView; offset: number } {
    return { view: this.view, offset: this.entries[value + OFFSET] }
  }

  textAt(value: number): string {
    const reader = this.readerAt(value)
    const length = readVarInt(reader)
    return decodeText(this.bytes.subarray(reader.offset, reader.offset + length))
  }

  private checked(length: number): number {
    if (length < 0 || length > this.bytes.length - this.offset) throw endOfInput()
    return length
  }

  private skip(length: number): void {
    this.offset += this.checked(length)
  }

  private byte(): number {
    if (this.offset === this.bytes.length) throw endOfInput()
    return this.bytes[this.offset++]
  }

  /** Its low 32 bits. */
  private varint(): number {
    for (let nth = 0, number = 0; nth < MAX_VARINT_BYTES; nth++) {
      const byte = this.byte()
      number |= (byte & 0x7f) << (7 * nth)
      if (byte < 0x80) return number
    }
    throw new ThriftError()
  }

  private walkList(depth: number): void {
    const header = this.byte()
    const length = this.checked(header >> 4 === LONG_LIST ? this.varint() : header >> 4)
    const type = header & 15
    const stored = type === TYPES.true || type === TYPES.false ? TYPES.byte : type
    for (let nth = 0; nth < length; nth++) this.walk(nth, stored, depth)
  }

  private walkStruct(depth: number): void {
    for (let header, id = 0; ((header = this.byte()) & 15) !== TYPES.stop;) {
      if (header >> 4 === 0) {
        const zigzag = this.varint()
        id = (zigzag >>> 1) ^ -(zigzag & 1)
      } else id += header >> 4
      this.walk(id, header & 15, depth)
    }
  }

  private walk(id: number, type: number, depth: number): void {
    const { entries, length: value } = this
    if (value > ENTRY_LENGTH * MAX_FOOTER_VALUES) throw this.file.tooLarge()
    if (depth > MAX_DEPTH) throw new ThriftError()
    this.length += ENTRY_LENGTH
    entries[value + ID] = id
    entries[value + TYPE] = type
    entries[value + OFFSET] = this.offset
    if (type === TYPES.i16 || type === TYPES.i32 || type === TYPES.i64) this.varint()
    else if (type === TYPES.binary) this.skip(this.varint())
    else if (type === TYPES.struct) this.walkStruct(depth + 1)
    else if (type === TYPES.list) this.walkList(depth + 1)
    else if (type === TYPES.byte) this.skip(1)
    else if (type === TYPES.double) this.skip(8)
    else if (type !== TYPES.true && type !== TYPES.false) throw new ThriftError(`don't know what type: ${type}`)
    entries[value + NEXT] = this.length
  }
}

/** Fields are asked for by their numbers in parquet.thrift. As in Thrift, one of the wrong type counts as absent. */
export class Struct {
  constructor(
    private readonly values: Values,
    private readonly value: number,
  ) {}

  /** The number of the field that is set, in a union. */
  get choice(): number | undefined {
    const { entries } = this.values
    const first = this.value + ENTRY_LENGTH
    return first < entries[this.value + NEXT] ? entries[first + ID] : undefined
  }

  int(id: number): number | undefined {
    const field = this.field(id)
    if (field === undefined) return undefined
    const [type, reader] = [this.values.entries[field + TYPE], this.values.readerAt(field)]
    if (type === TYPES.i32 || type === TYPES.i16) return readZigZag(reader)
    if (type === TYPES.double) return reader.view.getFloat64(reader.offset, true)
    return type === TYPES.byte ? reader.view.getInt8(reader.offset) : undefined
  }

  long(id: number): number | undefined {
    const field = this.field(id, TYPES.i64)
    return field === undefined ? undefined : Number(readZigZagBigInt(this.values.readerAt(field)))
  }

  flag(id: number): boolean {
    return this.field(id, TYPES.true) !== undefined
  }

  text(id: number): string | undefined {
    const field = this.field(id, TYPES.binary)
    return field === undefined ? undefined : this.values.textAt(field)
  }

  /** They are decoded when the function is called. */
  texts(id: number): (() => string[]) | undefined {
    const elements = this.list(id, TYPES.binary)
    return elements && (() => elements.map((element) => this.values.textAt(element)))
  }

  struct(id: number): Struct | undefined {
    const field = this.field(id, TYPES.struct)
    return field === undefined ? undefined : new Struct(this.values, field)
  }

  structs(id: number): Struct[] | undefined {
    return this.list(id, TYPES.struct)?.map((element) => new Struct(this.values, element))
  }

  private list(id: number, type: number): number[] | undefined {
    const { entries } = this.values
    const list = this.field(id, TYPES.list)
    if (list === undefined) return undefined
    const elements: number[] = []
    for (let at = list + ENTRY_LENGTH; at < entries[list + NEXT]; at = entries[at + NEXT]) {
      if (entries[at + TYPE] !== type) return undefined
      elements.push(at)
    }
    return elements
  }

  /** Of a field that is repeated, the last counts. */
  private field(id: number, type?: number): number | undefined {
    const { entries } = this.values
    const end = entries[this.value + NEXT]
    let found = 0
    for (let at = this.value + ENTRY_LENGTH; at < end; at = entries[at + NEXT]) if (entries[at + ID] === id) found = at
    return found > 0 && (type === undefined || entries[found + TYPE] === type) ? found : undefined
  }
}

export function required<Value>(value: Value | undefined, name: string): Value {
  if (value !== undefined) return value
  throw Object.assign(new ThriftError(`Required field '${name}' was not found in serialized data!`), { missing: name })
}

export function decodeStruct(bytes: Uint8Array, file: FooterFile): Struct {
  return new Struct(new Values(bytes, file), 0)
}

// pbf reads the numbers. It does not notice where a message is broken, so the checks of Java's protobuf are made here.
import { PbfReader } from 'pbf'
import { decodeText } from '../../model/bytes/utf8'
import { MAX_FOOTER_VALUES, type FooterFile } from '../columnar/footer'

/** The fields of a message that are messages themselves, by their numbers. */
export interface Shape {
  [field: number]: Shape | undefined
}

/** What Java's protobuf throws. */
export class ProtobufError extends Error {
  constructor(
    message: string,
    readonly javaClass: string = 'InvalidProtocolBufferException',
  ) {
    super(message)
  }
}

const WIRE = { varint: 0, fixed64: 1, bytes: 2, startGroup: 3, endGroup: 4, fixed32: 5 }
const MAX_DEPTH = 100
/** The limit that ORC gives protobuf. */
const MAX_MESSAGE_BYTES = 2 ** 30
/** A value here takes about four times the memory of one in a Parquet footer. */
const MAX_VALUES = MAX_FOOTER_VALUES / 4

const truncated = (): ProtobufError =>
  new ProtobufError(
    'While parsing a protocol message, the input ended unexpectedly in the middle of a field.  This could mean either ' +
      'that the input has been truncated or that an embedded message misreported its own length.',
  )
const pastSizeLimit = (): ProtobufError =>
  new ProtobufError(
    'Protocol message was too large.  May be malicious.  Use CodedInputStream.setSizeLimit() to increase the size limit.',
  )
const unmatchedGroup = (): ProtobufError =>
  new ProtobufError('Protocol message end-group tag did not match expected tag.')

function varint(pbf: PbfReader): number {
  let value: number | undefined
  try {
    value = pbf.readVarint()
  } catch {
    // It throws after ten bytes, which may lie past the end.
  }
  if (pbf.pos > pbf.length) throw truncated()
  if (value === undefined) throw new ProtobufError('CodedInputStream encountered a malformed varint.')
  return value
}

function take(pbf: PbfReader, length: number): Uint8Array {
  if (length < 0) {
    const message = 'CodedInputStream encountered an embedded string or message which claimed to have negative size.'
    throw new ProtobufError(message)
  }
  if (length > pbf.length - pbf.pos) throw truncated()
  return pbf.buf.subarray(pbf.pos, (pbf.pos += length))
}

type Value = number | Uint8Array | Message

/** A field that is absent, or of the wrong type, has its default. */
export class Message {
  readonly fields: Array<[field: number, value: Value]> = []

  number(field: number): number {
    return this.all(field).findLast((value) => typeof value === 'number') ?? 0
  }

  /** Packed or not. */
  numbers(field: number, max: number): number[] {
    const numbers: number[] = []
    for (const value of this.all(field)) {
      if (typeof value === 'number') numbers.push(value)
      if (!(value instanceof Uint8Array)) continue
      for (const pbf = new PbfReader(value); pbf.pos < pbf.length && numbers.length < max;) numbers.push(varint(pbf))
    }
    return numbers
  }

  texts(field: number): string[] {
    return this.all(field).flatMap((value) => (value instanceof Uint8Array ? [decodeText(value)] : []))
  }

  messages(field: number): Message[] {
    return this.all(field).filter((value) => value instanceof Message)
  }

  private all(field: number): Value[] {
    return this.fields.filter(([own]) => own === field).map(([, value]) => value)
  }
}

export function decodeMessage(bytes: Uint8Array, topShape: Shape, file: FooterFile): Message {
  let valueCount = 0

  /** `group` is the field that opened it, where it is a group. */
  function decode(pbf: PbfReader, shape: Shape, depth: number, group?: number): Message {
    if (depth > MAX_DEPTH) throw file.tooLarge()
    const message = new Message()
    while (pbf.pos < pbf.length) {
      if (++valueCount > MAX_VALUES) throw file.tooLarge()
      // A tag and a length have 32 bits, so neither is an offset.
      const tag = varint(pbf)
      const [field, wire] = [tag >>> 3, tag & 7]
      if (field === 0) throw new ProtobufError('Protocol message contained an invalid tag (zero).')
      if (wire === WIRE.varint) message.fields.push([field, varint(pbf)])
      else if (wire === WIRE.fixed64) take(pbf, 8)
      else if (wire === WIRE.fixed32) take(pbf, 4)
      else if (wire === WIRE.startGroup) decode(pbf, {}, depth + 1, field)
      else if (wire === WIRE.endGroup) {
        // At the top it simply ends the message.
        if (depth > 0 && field !== group) throw unmatchedGroup()
        return message
      } else if (wire === WIRE.bytes) {
        const length = varint(pbf) | 0
        if (length > MAX_MESSAGE_BYTES && !shape[field] && file.release !== '2.4') throw pastSizeLimit()
        const [value, inner] = [take(pbf, length), shape[field]]
        message.fields.push([field, inner ? decode(new PbfReader(value), inner, depth + 1) : value])
      } else throw new ProtobufError('Protocol message tag had invalid wire type.', 'InvalidWireTypeException')
    }
    if (group !== undefined) throw unmatchedGroup()
    return message
  }

  return decode(new PbfReader(bytes), topShape, 0)
}

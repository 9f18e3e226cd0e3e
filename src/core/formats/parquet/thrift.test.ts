import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { deserializeTCompactProtocol } from 'hyparquet/src/thrift.js'
import { expect, test } from 'vitest'
import { decodeText } from '../../model/bytes/utf8'
import { ThriftError, decodeStruct } from './thrift'

const file = readFileSync(new URL('../../../../e2e/spark/files/spark-groups.parquet', import.meta.url))
const FOOTER = Uint8Array.from(file.subarray(-8 - file.readUInt32LE(file.length - 8), -8))
const IDS = Array.from({ length: 20 }, (_, id) => id)

const isText = (value) => value instanceof Uint8Array
const isStruct = (value) => value?.constructor === Object

const asked = (struct) => ({
  choice: struct.choice,
  fields: IDS.map((id) => [
    struct.int(id),
    struct.long(id),
    struct.flag(id),
    struct.text(id),
    struct.texts(id)?.(),
    struct.struct(id) && asked(struct.struct(id)),
    struct.structs(id)?.map(asked),
  ]),
})

const decoded = (struct) => ({
  choice: Object.keys(struct).map((key) => Number(key.slice('field_'.length)))[0],
  fields: IDS.map((id) => struct[`field_${id}`]).map((value) => [
    typeof value === 'number' ? value : undefined,
    typeof value === 'bigint' ? Number(value) : undefined,
    value === true,
    isText(value) ? decodeText(value) : undefined,
    Array.isArray(value) && value.every(isText) ? value.map(decodeText) : undefined,
    isStruct(value) ? decoded(value) : undefined,
    Array.isArray(value) && value.every(isStruct) ? value.map(decoded) : undefined,
  ]),
})

test('a footer that is accepted, damaged or not, has the values that hyparquet decodes', () => {
  let accepted = 0
  const anyDamage = fc.array(fc.tuple(fc.nat(FOOTER.length - 1), fc.nat(255)), { maxLength: 3 })
  const property = fc.property(anyDamage, (damage) => {
    const bytes = FOOTER.slice()
    for (const [at, byte] of damage) bytes[at] = byte
    let struct
    try {
      struct = decodeStruct(bytes, undefined)
    } catch (error) {
      return void expect(error).toBeInstanceOf(ThriftError)
    }
    accepted++
    const whole = deserializeTCompactProtocol({ view: new DataView(bytes.buffer), offset: 0 })
    expect(JSON.stringify(asked(struct))).toBe(JSON.stringify(decoded(whole)))
  })
  fc.assert(property, { seed: 1, numRuns: 150 })
  expect(accepted).toBeGreaterThan(50)
})

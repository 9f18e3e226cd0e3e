// Spark SQL's Murmur3Hash, for the types that a folder column can have.
import { encodeText } from '../../model/bytes/utf8'
import type { PartitionColumn } from '../../readers/data-frame/filter/partition-columns'
import { MAX_PRECISION, roundHalfUp, type Value } from '../../readers/data-frame/filter/values'
import { finish, hashBytes, mix } from './murmur3'

export const HASH_SEED = 42
const MAX_LONG_DIGITS = 18
const MICROS_PER_DAY = 86_400_000_000n
const ONE = 10n ** BigInt(MAX_PRECISION)

const hashInt = (int: number, seed: number): number => finish(mix(seed, int), 4)
const lowWord = (long: bigint): number => Number(BigInt.asIntN(32, long))
const hashLong = (long: bigint, seed: number): number => finish(mix(mix(seed, lowWord(long)), lowWord(long >> 32n)), 8)

/** As BigInteger.toByteArray. */
function bytesOf(integer: bigint): Uint8Array {
  let length = 1
  while (BigInt.asIntN(8 * length, integer) !== integer) length++
  return Uint8Array.from({ length }, (_, at) => Number(BigInt.asUintN(8, integer >> BigInt(8 * (length - 1 - at)))))
}

function hashFloating(number: number, isDouble: boolean, seed: number): number {
  if (Number.isNaN(number)) return isDouble ? hashLong(0x7ff8n << 48n, seed) : hashInt(0x7fc00000, seed)
  // Adding 0 turns -0 into 0, which Spark hashes alike.
  return isDouble
    ? hashLong(new BigInt64Array(Float64Array.of(number + 0).buffer)[0], seed)
    : hashInt(new Int32Array(Float32Array.of(number + 0).buffer)[0], seed)
}

/** Each column's hash is the seed of the next. A null leaves it as it is. */
export function hashValue(value: Value, { type, scale = 0, precision = 0 }: PartitionColumn, seed: number): number {
  if (value === null) return seed
  if (typeof value === 'string') return hashBytes(encodeText(value), seed)
  if (typeof value === 'number')
    return type === 'boolean' ? hashInt(value, seed) : hashFloating(value, type === 'double', seed)
  if (type === 'timestamp') return hashLong(value, seed)
  if (type === 'date') return hashInt(Number(value / MICROS_PER_DAY), seed)
  if (type === 'bigint') return hashLong(value / ONE, seed)
  if (type !== 'decimal') return hashInt(Number(value / ONE), seed)
  const unscaled = roundHalfUp(value, scale) / 10n ** BigInt(MAX_PRECISION - scale)
  return precision <= MAX_LONG_DIGITS ? hashLong(unscaled, seed) : hashBytes(bytesOf(unscaled), seed)
}

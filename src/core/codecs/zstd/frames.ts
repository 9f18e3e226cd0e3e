import type { Bytes } from '../../model/bytes/source'
import type { Job } from '../../model/job'
import { littleEndian, type Cursor } from '../cursor'
import { endOfInput } from '../damage'
import { BLOCK_TYPES, BlockExpander, type FrameSizes } from './blocks'
import { check } from './errors'
import { XxHash } from './xxhash'

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd]
/** The low four bits of its first byte are free. */
const SKIPPABLE_MAGIC = [0x50, 0x2a, 0x4d, 0x18]
const FLAGS = { checksum: 4, reserved: 8, singleSegment: 32 }
/** libzstd refuses a larger window unless it is told otherwise, which neither Hadoop nor Spark does. */
const MAX_WINDOW_BYTES = 2 ** 27 + 1

async function take(input: Cursor, length: number): Promise<Bytes> {
  if (length > input.left) throw endOfInput()
  return input.take(length)
}

/** Gives nothing for a skippable frame. */
async function readHeader(input: Cursor): Promise<(FrameSizes & { hasChecksum: boolean }) | undefined> {
  const number = async (length: number): Promise<number> => littleEndian(await take(input, length))
  const magic = await input.take(MAGIC.length)
  if (magic.every((byte, at) => (at === 0 ? byte & 0xf0 : byte) === SKIPPABLE_MAGIC[at])) {
    const length = await number(4)
    if (length > input.left) throw endOfInput()
    input.moveTo(input.position + length)
    return undefined
  }
  check(
    magic.every((byte, at) => byte === MAGIC[at]),
    'Unknown frame descriptor',
  )

  const flags = await number(1)
  const isSingle = (flags & FLAGS.singleSegment) !== 0
  const window = await number(isSingle ? 0 : 1)
  const dictionary = await number([0, 1, 2, 4][flags & 3])
  const sizeBytes = [isSingle ? 1 : 0, 2, 4, 8][flags >> 6]
  const contentSize = sizeBytes === 0 ? Infinity : (await number(sizeBytes)) + (sizeBytes === 2 ? 256 : 0)
  const windowSize = isSingle ? contentSize : 2 ** (7 + (window >> 3)) * (8 + (window & 7))
  check((flags & FLAGS.reserved) === 0, 'Unsupported frame parameter')
  check(dictionary === 0, 'Dictionary mismatch')
  check(windowSize <= MAX_WINDOW_BYTES, 'Frame requires too much memory for decoding')
  return { windowSize, contentSize, hasChecksum: (flags & FLAGS.checksum) !== 0 }
}

/** Each block's expanded bytes, valid until the next is asked for, and nothing to mark the end of each frame. */
export async function* expandedBlocks(input: Cursor, job: Job): AsyncGenerator<Bytes | undefined, void> {
  const expander = new BlockExpander()
  do {
    await job.pace()
    const header = await readHeader(input)
    if (!header) {
      yield undefined
      continue
    }
    expander.startFrame(header)
    const hash = header.hasChecksum ? new XxHash() : undefined
    for (let isLast = false; !isLast;) {
      await job.pace()
      const fields = littleEndian(await take(input, 3))
      const [type, size] = [(fields >> 1) & 3, fields >> 3]
      isLast = (fields & 1) === 1
      check(type <= BLOCK_TYPES.compressed && size <= expander.maxBlockBytes)
      if (type === BLOCK_TYPES.raw && size > input.left) {
        yield await input.take(size)
        throw endOfInput()
      }
      const block = expander.expand(type, await take(input, type === BLOCK_TYPES.repeated ? 1 : size), size)
      check(!isLast || expander.room === 0 || expander.room === Infinity)
      hash?.add(block)
      yield block
    }
    if (hash) check(hash.lowHalf() === littleEndian(await take(input, 4)), "Restored data doesn't match checksum")
    yield undefined
  } while (input.left > 0)
}

// Spark reports libzstd's name for each kind of damage, and ignoreCorruptFiles keeps the records before it. fzstd accepts
// some corrupt blocks, and the builds of libzstd itself are WebAssembly. So zstd is decoded here, after RFC 8878.
import type { Bytes } from '../../model/bytes/source'
import { MARGIN_BYTES } from './bits'
import { TOO_SMALL, check } from './errors'
import { Literals } from './literals'
import { Sequences } from './sequences'

export const BLOCK_TYPES = { raw: 0, repeated: 1, compressed: 2 }
const MAX_BLOCK_BYTES = 128 * 1024

export interface FrameSizes {
  windowSize: number
  /** Infinite where the frame does not say. */
  contentSize: number
}

/** Expands the blocks of one frame after another. */
export class BlockExpander {
  private readonly block = new Uint8Array(MAX_BLOCK_BYTES + 2 * MARGIN_BYTES)
  private readonly view = new DataView(this.block.buffer)
  private readonly literalBuffer = new Uint8Array(MAX_BLOCK_BYTES)
  /** The frame's latest output, as far back as a match may reach. It grows only as far as it is used. */
  private history = new Uint8Array()
  private length = 0
  private windowSize = 0
  private literals!: Literals
  private sequences!: Sequences
  /** How much the frame may still expand to. */
  room = 0

  get maxBlockBytes(): number {
    return Math.min(this.windowSize, MAX_BLOCK_BYTES)
  }

  startFrame({ windowSize, contentSize }: FrameSizes): void {
    this.windowSize = windowSize
    this.room = contentSize
    this.length = 0
    this.literals = new Literals(this.block, this.view, this.literalBuffer)
    this.sequences = new Sequences(this.view)
  }

  /** The result is valid until the next call. `size` is what the block's header gives. */
  expand(type: number, content: Uint8Array, size: number): Bytes {
    this.makeRoom()
    const { history, length: from, room, maxBlockBytes } = this
    if (type === BLOCK_TYPES.compressed && size > 0) {
      this.block.set(content, MARGIN_BYTES)
      const end = MARGIN_BYTES + size
      const [literals, at] = this.literals.read(MARGIN_BYTES, end, maxBlockBytes, room)
      // libzstd decodes into a buffer with room to spare, and only then finds a block too long.
      this.length = this.sequences.run(at, end, literals, history, from, from + Math.min(room, 2 * MAX_BLOCK_BYTES))
      check(this.length - from <= maxBlockBytes)
    } else {
      check(size <= room, TOO_SMALL)
      this.length += size
      if (type === BLOCK_TYPES.raw) history.set(content, from)
      else history.fill(content[0], from, this.length)
    }
    this.room -= this.length - from
    return history.subarray(from, this.length)
  }

  private makeRoom(): void {
    const { history, length, windowSize } = this
    if (length + 2 * MAX_BLOCK_BYTES <= history.length) return
    const full = Math.ceil(1.25 * windowSize) + 8 * MAX_BLOCK_BYTES
    if (history.length < full) {
      this.history = new Uint8Array(Math.min(full, 8 * history.length + 4 * MAX_BLOCK_BYTES))
      this.history.set(history)
    }
    if (length + 2 * MAX_BLOCK_BYTES <= this.history.length) return
    this.history.copyWithin(0, length - windowSize, length)
    this.length = windowSize
  }
}

import type { ByteSource, Bytes } from '../../model/bytes/source'
import { UNHURRIED, type Job } from '../../model/job'
import type { Extent, SplitStream } from '../split-stream'
import { DamageError } from '../damage'
import type { Open } from '../table'
import { blockAt, decodeAt } from './blocks'
import { BlockDecoder, type Block, type BlockFailure } from './decoder'
import { byteOf, firstMarker, markersBetween, nextMarker } from './markers'
import { blockPool } from './pool'
import { RunExpander } from './runs'

/** How far to look for each block that is decoded ahead. */
const LOOK_AHEAD_BITS = 8 * 2 ** 20
const MAX_TRACES = 64

const crcError = (): DamageError => new DamageError('IOException', 'crc error')

/**
 * Mirrors BZip2Codec's stream in BYBLOCK mode. Its position is that of the current block's marker, so a split owns the
 * blocks whose markers start in it. No buffer spans two blocks, and a block's first byte comes in a buffer of its own.
 */
class Bzip2Stream implements SplitStream {
  readonly start: number
  pastEnd = false
  private block?: Block
  private marker = 0
  private runs?: { expander: RunExpander; buffer: Bytes }
  private taken = 0
  /** The first block of the file is the exception: its first byte does not come alone, and it belongs to the first split. */
  private opensFile: boolean
  /** The blocks so far of which something is left in the memory of Hadoop's decoder. */
  private traces: Array<{ marker: number } & Block['footprint']> = []

  constructor(
    private readonly source: ByteSource,
    private readonly split: Extent,
    private readonly bufferSize: number,
    private readonly job: Job,
  ) {
    this.start = split.start
    this.opensFile = split.start === 0
  }

  get stored(): number {
    return byteOf(this.marker)
  }

  async open(): Promise<this> {
    await this.enter(await firstMarker(this.source, this.start, this.job))
    return this
  }

  async fill(): Promise<Bytes> {
    if (this.block && this.taken === this.block.expandedSize) {
      const marker = await nextMarker(this.source, this.block.endBit, this.job)
      this.opensFile = false
      if (marker !== undefined) await this.decodeAhead(marker)
      await this.enter(marker)
    }
    const { block, split, runs, taken } = this
    this.pastEnd = !block || (!this.opensFile && byteOf(this.marker) >= split.start + split.length)
    if (!block) return new Uint8Array()
    const length = taken === 0 && !this.opensFile ? 1 : this.bufferSize
    const buffer = runs
      ? runs.expander.next(runs.buffer.subarray(0, length))
      : block.bytes.subarray(taken, taken + length)
    this.taken += buffer.length
    // The sum is checked as the last byte is fetched, so the buffers before this one have been read as they are.
    if (this.taken === block.expandedSize && !block.crcMatches) throw crcError()
    return buffer
  }

  private async enter(marker: number | undefined): Promise<void> {
    this.block = undefined
    if (marker === undefined) return
    let block = await blockAt(this.source, marker)
    if (!('bytes' in block && block.crcMatches)) block = await this.replay(marker)
    if (!('bytes' in block)) throw new DamageError(block.javaClass, block.message, block.damage)

    const { bytes, selectors } = block.footprint
    this.traces = this.traces.filter((trace) => trace.bytes > bytes || trace.selectors > selectors).slice(-MAX_TRACES)
    this.traces.push({ marker, bytes, selectors })
    this.runs = block.isPacked
      ? { expander: new RunExpander(block.bytes), buffer: new Uint8Array(this.bufferSize) }
      : undefined
    this.block = block
    this.marker = marker
    this.taken = 0
  }

  /** Decodes a damaged block again, with the memory that this task's decoder would have by now. */
  private async replay(marker: number): Promise<Block | BlockFailure> {
    const decoder = new BlockDecoder()
    const decode = decoder.decode.bind(decoder)
    for (const trace of this.traces) {
      await this.job.pace()
      await decodeAt(this.source, trace.marker, decode)
    }
    return decodeAt(this.source, marker, decode)
  }

  /** Not done for a task's first block, which is all that most callers want. */
  private async decodeAhead(from: number): Promise<void> {
    let left = blockPool?.ahead ?? 0
    if (left === 0) return
    for await (const marker of markersBetween(this.source, from, from + left * LOOK_AHEAD_BITS, UNHURRIED)) {
      void blockAt(this.source, marker)
      if (left-- === 0) break
    }
  }
}

export const openBzip2: Open = (source, split, bufferSize, job) =>
  new Bzip2Stream(source, split, bufferSize, job).open()

import { CR, LF } from '../../model/bytes/utf8'
import { SparkError } from '../../model/errors'
import type { LineOptions } from './line-options'

/** Looks for the end of a line, one buffer at a time, with the memory that Hadoop's LineReader has between buffers. */
export interface LineEndFinder {
  /** How many of the last bytes seen belong to a line end, whole or begun. The reader zeroes it for each line. */
  matched: number
  /** Returns the index after the line end, or -1 where the buffer runs out first. */
  find(buffer: Uint8Array, from: number): number
}

class DefaultLineEnds implements LineEndFinder {
  matched = 0
  private buffer?: Uint8Array
  private words: DataView = new DataView(new ArrayBuffer(0))

  find(buffer: Uint8Array, from: number): number {
    let at = from
    if (this.matched === 0) {
      at = this.nextCrOrLf(buffer, at)
      if (at === buffer.length) return -1
      this.matched = 1
      if (buffer[at++] === LF) return at
      // Only the next buffer can tell CR from CRLF.
      if (at === buffer.length) return -1
    }
    if (buffer[at] !== LF) return at
    this.matched = 2
    return at + 1
  }

  /** Passes over four bytes at a time while all of them are above CR. Compressed files are counted at this speed. */
  private nextCrOrLf(buffer: Uint8Array, from: number): number {
    if (this.buffer !== buffer)
      [this.buffer, this.words] = [buffer, new DataView(buffer.buffer, buffer.byteOffset, buffer.length)]
    const { words } = this
    const { length } = buffer
    for (let at = from; at < length; at++) {
      for (; at + 4 < length; at += 4) {
        const word = words.getInt32(at, true)
        const low = (word - 0x0e0e0e0e) & ~word & 0x80808080
        if (low === 0) continue
        at += (31 - Math.clz32(low & -low)) >> 3
        break
      }
      if (buffer[at] === LF || buffer[at] === CR) return at
    }
    return length
  }
}

class DelimiterEnds implements LineEndFinder {
  matched = 0

  constructor(private readonly delimiter: Uint8Array) {}

  find(buffer: Uint8Array, from: number): number {
    const { delimiter } = this
    if (delimiter.length === 0)
      throw new SparkError('ArrayIndexOutOfBoundsException', 'Index 0 out of bounds for length 0')
    for (let at = from; at < buffer.length;) {
      if (this.matched === 0 && (at = buffer.indexOf(delimiter[0], at)) < 0) break
      if (buffer[at] === delimiter[this.matched]) {
        at++
        if (++this.matched === delimiter.length) return at
      } else {
        // A failed match is retried one byte on, but never in an earlier buffer: this is how `aab` is missed.
        at = Math.max(0, at - this.matched + 1)
        this.matched = 0
      }
    }
    return -1
  }
}

export function lineEndFinder({ delimiter }: LineOptions): LineEndFinder {
  return delimiter ? new DelimiterEnds(delimiter) : new DefaultLineEnds()
}

import type { Bytes } from '../../model/bytes/source'

/** Each row's successor in the text, above the byte that the step to it yields. */
export type Links = Int32Array

/** Undoes the Burrows-Wheeler transform by following `links` from `origin`. Any links will do. */
export function walk(links: Links, origin: number, text: Bytes): void {
  for (let to = 0, link = origin << 8; to < text.length; to++) text[to] = link = links[link >> 8]
}

const WALKERS = 16
const SPACING_BITS = 10
const SPACING_MASK = (1 << SPACING_BITS) - 1

/**
 * The same, several times faster, where the first `rows` links are a permutation. Each step of a walk waits for memory,
 * and waits can overlap: so every 1,024th row starts a stretch, several stretches are walked at once, and they are put
 * in order afterwards. `scratch` needs WALKERS bytes a row, of which little is ever touched.
 */
export function walkInterleaved(links: Links, rows: number, origin: number, text: Bytes, scratch: Bytes): void {
  const phase = origin & SPACING_MASK
  const stretchCount = ((rows - 1 - phase) >> SPACING_BITS) + 1
  const [starts, ends, successors] = [0, 0, 0].map(() => new Int32Array(stretchCount))
  const [walkerRows, walkerEnds, walkerStretches] = [0, 0, 0].map(() => new Int32Array(WALKERS))
  let begun = 0
  function begin(walker: number): void {
    starts[begun] = walkerEnds[walker]
    walkerRows[walker] = (begun << SPACING_BITS) + phase
    walkerStretches[walker] = begun++
  }

  let walkers = Math.min(WALKERS, stretchCount)
  for (let walker = 0; walker < walkers; walker++) {
    walkerEnds[walker] = walker * rows
    begin(walker)
  }
  while (walkers > 0) {
    for (let walker = 0; walker < walkers; walker++) {
      const link = links[walkerRows[walker]]
      scratch[walkerEnds[walker]++] = link
      const row = (walkerRows[walker] = link >> 8)
      if ((row & SPACING_MASK) !== phase) continue
      ends[walkerStretches[walker]] = walkerEnds[walker]
      successors[walkerStretches[walker]] = row >> SPACING_BITS
      if (begun < stretchCount) begin(walker)
      else {
        walkers--
        for (const column of [walkerRows, walkerEnds, walkerStretches]) column[walker] = column[walkers]
      }
    }
  }

  const first = origin >> SPACING_BITS
  let [to, stretch] = [0, first]
  do {
    text.set(scratch.subarray(starts[stretch], ends[stretch]), to)
    to += ends[stretch] - starts[stretch]
    stretch = successors[stretch]
  } while (stretch !== first)
  // A text that repeats itself closes its cycle early.
  for (; to < text.length; to *= 2) text.copyWithin(to, 0, to)
}

export const scratchFor = (rows: number): Bytes => new Uint8Array(WALKERS * rows)

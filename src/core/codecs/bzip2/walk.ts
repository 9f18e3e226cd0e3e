import type { Bytes } from '../../model/bytes/source'

/** Each row's successor in the text, above the byte that the step to it yields. */
export type Links = Int32Array

/** Undoes the Burrows-Wheeler transform by following `links` from `origin`. Any links will do. */
export function walk(links: Links, origin: number, text: Bytes): void {
  for (let to = 0, link = origin << 8; to < text.length; to++) text[to] = link = links[link >> 8]
}

const LANES = 16
const SPACING_BITS = 10
const SPACING_MASK = (1 << SPACING_BITS) - 1

/**
 * The same, several times faster, where the first `rows` links are a permutation. Each step of a walk waits for memory,
 * and waits can overlap: so every 1,024th row starts a stretch, several stretches are walked at once, and they are put
 * in order afterwards. `scratch` needs LANES bytes a row, of which little is ever touched.
 */
export function walkInLanes(links: Links, rows: number, origin: number, text: Bytes, scratch: Bytes): void {
  const phase = origin & SPACING_MASK
  const stretchCount = ((rows - 1 - phase) >> SPACING_BITS) + 1
  const [starts, ends, successors] = [0, 0, 0].map(() => new Int32Array(stretchCount))
  const [laneRows, laneEnds, laneStretches] = [0, 0, 0].map(() => new Int32Array(LANES))
  let begun = 0
  function begin(lane: number): void {
    starts[begun] = laneEnds[lane]
    laneRows[lane] = (begun << SPACING_BITS) + phase
    laneStretches[lane] = begun++
  }

  let lanes = Math.min(LANES, stretchCount)
  for (let lane = 0; lane < lanes; lane++) {
    laneEnds[lane] = lane * rows
    begin(lane)
  }
  while (lanes > 0) {
    for (let lane = 0; lane < lanes; lane++) {
      const link = links[laneRows[lane]]
      scratch[laneEnds[lane]++] = link
      const row = (laneRows[lane] = link >> 8)
      if ((row & SPACING_MASK) !== phase) continue
      ends[laneStretches[lane]] = laneEnds[lane]
      successors[laneStretches[lane]] = row >> SPACING_BITS
      if (begun < stretchCount) begin(lane)
      else {
        lanes--
        for (const column of [laneRows, laneEnds, laneStretches]) column[lane] = column[lanes]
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

export const scratchFor = (rows: number): Bytes => new Uint8Array(LANES * rows)

import type { Job } from '../../model/job'

/** Marks each suffix that sorts before the one after it. */
function risingSuffixes(text: Int32Array): Uint8Array {
  const rising = new Uint8Array(text.length)
  for (let at = text.length - 2; at >= 0; at--) {
    rising[at] = text[at] === text[at + 1] ? rising[at + 1] : Number(text[at] < text[at + 1])
  }
  return rising
}

/** A valley is a rising suffix that follows a falling one. */
function valleysOf(rising: Uint8Array): Int32Array {
  const valleys = new Int32Array(rising.length >> 1)
  let count = 0
  for (let at = 1; at < rising.length; at++) if (rising[at] > rising[at - 1]) valleys[count++] = at
  return valleys.subarray(0, count)
}

/** From the order of the valleys, one pass places the falling suffixes and another the rising ones. */
function induce(text: Int32Array, alphabetSize: number, rising: Uint8Array, valleys: Int32Array): Int32Array {
  const heads = new Int32Array(alphabetSize + 1)
  for (let at = 0; at < text.length; at++) heads[text[at] + 1]++
  for (let symbol = 0; symbol < alphabetSize; symbol++) heads[symbol + 1] += heads[symbol]
  const [valleyTails, tails] = [heads.slice(1), heads.slice(1)]
  const order = new Int32Array(text.length)
  for (let nth = valleys.length - 1; nth >= 0; nth--) order[--valleyTails[text[valleys[nth]]]] = valleys[nth]
  order[heads[text[text.length - 1]]++] = text.length - 1
  for (let rank = 0; rank < order.length; rank++) {
    const before = order[rank] - 1
    if (before >= 0 && !rising[before]) order[heads[text[before]]++] = before
  }
  for (let rank = order.length - 1; rank >= 0; rank--) {
    const before = order[rank] - 1
    if (before >= 0 && rising[before]) order[--tails[text[before]]] = before
  }
  return order
}

/** Numbers the stretches from each valley to the next, in sorted order, with one number for equal stretches. */
function nameStretches(text: Int32Array, valleys: Int32Array, order: Int32Array): [names: Int32Array, count: number] {
  const nthAt = new Int32Array(text.length).fill(-1)
  for (let nth = 0; nth < valleys.length; nth++) nthAt[valleys[nth]] = nth
  const names = new Int32Array(valleys.length)
  let [count, lastStart, lastLength] = [0, 0, 0]
  for (let rank = 0; rank < order.length; rank++) {
    const start = order[rank]
    const nth = nthAt[start]
    if (nth < 0) continue
    // The last stretch runs into the end of the text, so it equals no other.
    const length = nth + 1 < valleys.length ? valleys[nth + 1] - start + 1 : -1
    let same = 0
    if (length === lastLength) while (same < length && text[start + same] === text[lastStart + same]) same++
    if (same !== length) count++
    names[nth] = count - 1
    lastStart = start
    lastLength = length
  }
  return [names, count]
}

/** Induced sorting (SA-IS), which takes linear time however much the text repeats itself. */
async function sortSuffixes(text: Int32Array, alphabetSize: number, job: Job): Promise<Int32Array> {
  const rising = risingSuffixes(text)
  const valleys = valleysOf(rising)
  await job.pace()
  const byStretch = induce(text, alphabetSize, rising, valleys)
  await job.pace()
  const [names, count] = nameStretches(text, valleys, byStretch)
  const sorted = new Int32Array(valleys.length)
  if (count === valleys.length) names.forEach((rank, nth) => (sorted[rank] = valleys[nth]))
  else (await sortSuffixes(names, count, job)).forEach((nth, rank) => (sorted[rank] = valleys[nth]))
  await job.pace()
  return induce(text, alphabetSize, rising, sorted)
}

/** Where the rotation that sorts first starts. Two candidates race, and the loser skips all that it matched. */
function leastRotation(block: Uint8Array): number {
  const { length } = block
  let [best, rival] = [0, 1]
  for (let same = 0; rival < length && same < length;) {
    const gap = block[(best + same) % length] - block[(rival + same) % length]
    same++
    if (gap === 0) continue
    if (gap > 0) best = Math.max(best + same, rival)
    rival = gap > 0 ? best + 1 : rival + same
    same = 0
  }
  return best
}

/** The last byte of each of a block's sorted rotations, and the row that holds the block itself. */
export async function burrowsWheeler(block: Uint8Array, job: Job): Promise<{ lastColumn: Uint8Array; origin: number }> {
  const { length } = block
  // Once turned to its least rotation, a text's rotations sort as its suffixes do.
  const turn = leastRotation(block)
  const text = new Int32Array(length)
  text.set(block.subarray(turn))
  text.set(block.subarray(0, turn), length - turn)
  const order = await sortSuffixes(text, 256, job)
  const lastColumn = new Uint8Array(length)
  for (let row = 0; row < length; row++) lastColumn[row] = text[(order[row] || length) - 1]
  return { lastColumn, origin: order.indexOf((length - turn) % length) }
}

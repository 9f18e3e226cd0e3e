// textFile's counts over all sizes in their ranges. At one goal size the total is fixed, and the best use of its bytes
// is a greedy choice. Goal sizes are searched by halving, leaving out each stretch that cannot beat what was found.
import type { Job } from '../../model/job'
import type { Conf } from '../../model/settings/conf'
import { blockSizesOf } from '../../splits/block-size'
import { countWithSlop, maxRestOf, type Splits } from '../../splits/splits'
import { chooseSplitSize } from './split-size'
import type { TextFileReasons } from './text-file'
import type { CountRange } from '../count-range'

/** Past this many looks at a file, the search stops and gives the bounds that it has. */
const MAX_WORK = 1_000_000

interface RoundedFile {
  min: number
  max: number
  blockSize: number
}

/** The least size at which a file has more than `count` splits. */
function sizePast(count: number, splitSize: number): number {
  return (count - 1) * splitSize + maxRestOf(splitSize) + 1
}

/**
 * The most splits (`sign` 1) that files can have when they grow from their least sizes by `budget` bytes in all, or the
 * fewest (-1) when they shrink from their most.
 */
function extreme(
  files: RoundedFile[],
  splitSizeOf: (file: RoundedFile) => number,
  sign: 1 | -1,
  budget: number,
): number {
  const steps: Array<{ cost: number; times: number }> = []
  let count = 0
  for (const file of files) {
    const splitSize = splitSizeOf(file)
    const [fewest, max] = [countWithSlop(file.min, splitSize), countWithSlop(file.max, splitSize)]
    count += sign > 0 ? fewest : max
    if (fewest === max) continue
    const cost = sign > 0 ? sizePast(fewest, splitSize) - file.min : file.max - sizePast(max - 1, splitSize) + 1
    steps.push({ cost, times: 1 }, { cost: splitSize, times: max - fewest - 1 })
  }
  for (const { cost, times } of steps.sort((a, b) => a.cost - b.cost)) {
    const taken = Math.min(times, Math.floor(budget / cost))
    budget -= taken * cost
    count += sign * taken
  }
  return count
}

/** `low` and `high` are the splits at the least and the most sizes. */
export async function goalRange(
  low: Splits,
  high: Splits,
  { minPartitions, minSize }: TextFileReasons,
  conf: Conf,
  job: Job,
): Promise<CountRange> {
  if (low.input.unsplittable.every((isWhole, file) => isWhole || low.splitSizeOf(file) === high.splitSizeOf(file))) {
    return { min: low.count, max: high.count, kind: 'exact' }
  }
  const blockSizeOf = blockSizesOf(low.input, conf)
  const sizeIn = ({ input: { offsets } }: Splits, file: number): number => offsets[file + 1] - offsets[file]
  const files: RoundedFile[] = []
  let fixedCount = 0
  for (let file = 0; file < low.input.files.length; file++) {
    const [min, max] = [sizeIn(low, file), sizeIn(high, file)]
    if (low.input.unsplittable[file] || countWithSlop(max, low.splitSizeOf(file)) === 1) fixedCount += low.countIn(file)
    else files.push({ min, max, blockSize: blockSizeOf(file) })
  }

  const parts = minPartitions || 1
  const [minTotal, maxTotal] = [low.input.totalSize, high.input.totalSize]
  // The greedy choice is only a bound where a file's first step costs more than its next, which takes a range of 2:1.
  let isExact = files.every(({ min, max }) => max < 2 * min)

  /** No goal size from `from` to `to` can do better than this, and for a single one it occurs. */
  function bound(sign: 1 | -1, from: number, to: number): number {
    const splitSizeOf = (file: RoundedFile): number =>
      chooseSplitSize(sign > 0 ? from : to, minSize, file.blockSize).splitSize
    const budget = sign > 0 ? (to + 1) * parts - 1 - minTotal : maxTotal - from * parts
    return sign * (fixedCount + extreme(files, splitSizeOf, sign, budget))
  }

  async function search(sign: 1 | -1): Promise<number> {
    let best = -Infinity
    let stretches = [[Math.floor(minTotal / parts), Math.floor(maxTotal / parts)]]
    for (let work = 0; stretches.length > 0;) {
      await job.pace()
      for (const [from, to] of stretches) best = Math.max(best, bound(sign, from, from), bound(sign, to, to))
      const bounds = stretches.map(([from, to]) => bound(sign, from, to))
      stretches = stretches.filter((_, at) => bounds[at] > best)
      work += 6 * stretches.length * (files.length + 1)
      if (work > MAX_WORK && stretches.length > 0) {
        isExact = false
        return sign * bounds.reduce((a, b) => Math.max(a, b))
      }
      stretches = stretches.flatMap(([from, to]) => {
        const middle = Math.floor((from + to) / 2)
        return [
          [from, middle],
          [middle + 1, to],
        ]
      })
    }
    return sign * best
  }

  const [min, max] = [await search(-1), await search(1)]
  return { min, max, kind: isExact ? 'exact' : 'bounds' }
}

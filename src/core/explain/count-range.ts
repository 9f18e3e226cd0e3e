// The partition counts that rounded sizes allow. Larger files can give fewer partitions, for they raise the goal size.
import { randomLcg } from 'd3'
import type { Job } from '../model/job'
import type { Conf } from '../model/settings/conf'
import type { Input } from '../splits/input'
import type { Plan } from '../splits/plan'
import type { CountRange } from '../readers/count-range'
import { detailsOf } from '../readers/details'
import { readerOf, type Reasons } from '../readers/readers'

const MAX_TRIALS = 400
const MAX_TRIED_FILES = 1_000_000

/** The input with each rounded file moved within its range: to its smallest size at 0, and to its largest at 1. */
function resized(input: Input, positionOf: () => number): Input {
  const offsets = new Float64Array(input.offsets.length)
  input.files.forEach(({ node: { size, sizeRange } }, file) => {
    // No tool rounds an empty file, and readers count those as they list.
    const [min, max] = sizeRange && size > 0 ? [Math.max(sizeRange[0], 1), sizeRange[1]] : [size, size]
    offsets[file + 1] = offsets[file] + (min === max ? min : min + Math.round(positionOf() * (max - min)))
  })
  return { ...input, offsets, totalSize: offsets[input.files.length] }
}

export async function countRangeOf(plan: Plan<Reasons>, conf: Conf, job: Job): Promise<CountRange> {
  const { input } = plan.splits
  async function planWith(positionOf: () => number): Promise<Plan<Reasons>> {
    await job.pace()
    return readerOf(conf).plan(resized(input, positionOf), conf)
  }
  const [low, high] = [await planWith(() => 0), await planWith(() => 1)]
  const known = await detailsOf(conf).countRange?.({ low, high }, conf, job)
  if (known) return known

  const counts = [low, plan, high].map(({ packing }) => packing.partitionCount)
  // Packing under a limit that moves with the total has no shortcut, so try corners and points between them.
  const random = randomLcg(0.5)
  for (let trial = 0; trial < Math.min(MAX_TRIALS, MAX_TRIED_FILES / input.files.length - 1); trial++) {
    const share = random()
    const { packing } = await planWith(trial % 2 === 0 ? () => Number(random() < share) : random)
    counts.push(packing.partitionCount)
  }
  return { min: Math.min(...counts), max: Math.max(...counts), kind: 'tried' }
}

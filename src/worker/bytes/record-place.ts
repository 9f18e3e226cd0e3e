import type { Job } from '../../core/model/job'
import { listedCount, type Unit } from '../../core/formats/file-records'
import { recordsGiven } from '../../core/formats/text/steps'
import { MAX_PIECES_COUNTED } from '../../core/splits/plan'
import type { Snapshot } from '../session'

/** How many records of its partition come before a split. `undefined` where that is not known, or not yet. */
export async function recordsBeforeSplit(
  { plan, reading }: Snapshot,
  index: number,
  job: Job,
): Promise<number | undefined> {
  const { splits, packing } = plan
  const partition = packing.partitionOf(index)
  let before = 0
  for (let nth = 0; nth <= MAX_PIECES_COUNTED; nth++) {
    await job.pace()
    const split = splits.at(packing.splitOf(partition, nth))
    if (split.index === index) return before
    const count = await recordsGiven(reading, split, job)
    if (count === undefined || reading.stops.at(split)?.outcome === 'fails') break
    before += count
  }
  return undefined
}

/** How many records of its split come before this one. */
export async function recordsBeforeLine(
  { plan, reading }: Snapshot,
  line: Unit,
  job: Job,
): Promise<number | undefined> {
  if (!reading.format.lines) return 0
  const split = plan.splits.at(line.split)
  const file = reading.of(split.fileIndex)!
  const count = await listedCount(file, split, job)
  if (count === undefined) return undefined
  let [low, high] = [0, count - 1]
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    const [record] = await file.records(split, middle, 1, job)
    if (record.start! < line.start) low = middle + 1
    else high = middle
  }
  return low
}

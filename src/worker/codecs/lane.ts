import { blocksIn } from '../../core/formats/text/bzip2-ownership'
import type { Job } from '../../core/model/job'
import { oncePer } from '../../core/model/recent'
import type { Input, InputFile } from '../../core/splits/input'
import { cellsIn, fileLane } from '../map/lanes'
import type { Plan } from '../../core/splits/plan'
import { MIN_CELL_PX, type MapView } from '../map/layout'

/** On the input's axis: one block, or `count` narrow ones with the partition of the first. */
export interface Bzip2Cell {
  start: number
  end: number
  count: number
  partition: number
}

export interface Bzip2Lane {
  cells: Bzip2Cell[]
  /** Parts of files whose blocks would be too narrow to draw, and so were not looked for. */
  unsearched: Array<{ start: number; end: number }>
}

const MAX_SEARCHED_BYTES = 64 * 2 ** 20

const hasBlocks = ({ codec, node }: InputFile): boolean => codec?.name === 'bzip2' && !!node.source

export const hasBzip2Lane = oncePer(({ files }: Input) => files.some(hasBlocks))

export async function bzip2LaneOf({ splits, packing }: Plan, view: MapView, job: Job): Promise<Bzip2Lane> {
  const { input } = splits
  const minBytes = (MIN_CELL_PX * (view.end - view.start)) / view.widthPx
  const shown = cellsIn(fileLane(input), Math.max(0, view.start), Math.min(view.end, input.totalSize), minBytes)
    .filter(({ index }) => hasBlocks(input.files[index]))
    .map((file) => ({ ...file, from: Math.max(file.start, Math.floor(view.start)), to: Math.min(file.end, view.end) }))
  const isTooFar = shown.reduce((sum, { from, to }) => sum + to - from, 0) > MAX_SEARCHED_BYTES

  const lane: Bzip2Lane = { cells: [], unsearched: [] }
  for (const { index, count, start: offset, from, to } of shown) {
    if (isTooFar || count > 1) {
      if (lane.unsearched.at(-1)?.end === from) lane.unsearched.at(-1)!.end = to
      else lane.unsearched.push({ start: from, end: to })
      continue
    }
    let last: Bzip2Cell | undefined
    for await (const { start, end, split } of blocksIn(splits, index, from - offset, to - offset, job)) {
      if (last && last.end - last.start < minBytes && end - start < minBytes)
        Object.assign(last, { end: offset + end, count: last.count + 1 })
      else {
        last = { start: offset + start, end: offset + end, count: 1, partition: packing.partitionOf(split) }
        lane.cells.push(last)
      }
    }
  }
  return lane
}

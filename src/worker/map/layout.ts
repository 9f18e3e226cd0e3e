import { hasReplicas, hostsOfBlock } from '../../core/cluster/replicas'
import { nameOf } from '../../core/fs/path'
import { Recent, oncePer } from '../../core/model/recent'
import { blockSizeSetting, blockSizesOf } from '../../core/splits/block-size'
import { blocksOf } from '../../core/splits/blocks'
import type { Input } from '../../core/splits/input'
import type { Splits } from '../../core/splits/splits'
import { cellsIn, fileLane, splitLane, type Cell } from './lanes'
import type { Snapshot } from '../session'
import { isPacked } from '../../core/splits/plan'

/** A range of the input's axis, and how wide it is drawn. */
export interface MapView {
  start: number
  end: number
  widthPx: number
}

export interface FileCell extends Cell {
  name: string
  generated: boolean
  codec?: string
  hasBytes: boolean
}

export interface BlockCell extends Cell {
  /** Its number within its file. */
  nth: number
  hosts?: string[]
}

export interface SplitCell extends Cell {
  partition: number
  file: number
  /** Its start within its file. */
  offset: number
}

/** All that sizes alone can tell. */
export interface MapLayout {
  totalSize: number
  /** The reader sorts splits into partitions, so a split has no number of its own. */
  isPacked: boolean
  files: FileCell[]
  blocks: BlockCell[]
  splits: SplitCell[]
}

/** Any narrower, and items read as a solid colour. */
export const MIN_CELL_PX = 4
const HOSTS_FROM_PX = 110

const latestBlocks = oncePer((_: Input) => new Recent<string, Splits>(1))

/** Only one of the sliders moves the blocks. */
function blocksIn({ input, conf }: Snapshot): Splits {
  const key = JSON.stringify([conf.release, input.schemes.map((scheme) => conf.expanded(blockSizeSetting(scheme)))])
  return latestBlocks(input).obtain(key, () => blocksOf(input, blockSizesOf(input, conf)))
}

export function layoutOf(snapshot: Snapshot, view: MapView): MapLayout {
  const { input, plan, conf } = snapshot
  const bytesPerPx = (view.end - view.start) / view.widthPx
  const range = [Math.max(0, view.start), Math.min(view.end, input.totalSize), MIN_CELL_PX * bytesPerPx] as const
  const blocks = blocksIn(snapshot)
  return {
    totalSize: input.totalSize,
    isPacked: isPacked(plan.packing),
    files: cellsIn(fileLane(input), ...range).map((cell) => {
      const { path, node, codec } = input.files[cell.index]
      return {
        ...cell,
        name: nameOf(path),
        generated: node.origin === 'generated',
        codec: codec?.name,
        hasBytes: !!node.source,
      }
    }),
    blocks: cellsIn(splitLane(blocks), ...range).map((cell) => {
      const { file, fileIndex } = blocks.at(cell.index)
      const nth = cell.index - blocks.firstIn(fileIndex)
      const isWide = cell.end - cell.start >= HOSTS_FROM_PX * bytesPerPx
      return { ...cell, nth, hosts: isWide && hasReplicas(file) ? hostsOfBlock(file, nth, conf) : undefined }
    }),
    splits: cellsIn(splitLane(plan.splits), ...range).map((cell) => {
      const { fileIndex, start } = plan.splits.at(cell.index)
      return { ...cell, partition: plan.packing.partitionOf(cell.index), file: fileIndex, offset: start }
    }),
  }
}

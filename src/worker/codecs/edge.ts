import { byteOf, firstMarker } from '../../core/codecs/bzip2/markers'
import { blocksIn, type OwnedBlock } from '../../core/formats/text/bzip2-ownership'
import { seamOf, type Seam } from '../../core/formats/text/bzip2-seam'
import { SparkError } from '../../core/model/errors'
import type { Job } from '../../core/model/job'
import { sourceOf } from '../../core/formats/file-access'
import type { Snapshot } from '../session'

export interface EdgeBlock extends OwnedBlock {
  partition: number
}

export interface Bzip2Edge {
  /** Of the split that starts at the edge. They are repeated here so that the words never mix two plans. */
  offset: number
  split: number
  partition: number
  hasDelimiter: boolean
  /** The block that the edge falls in, or that ends at it. */
  before?: EdgeBlock
  /** The block at the marker that this split's reader finds. A later split may own it. */
  after?: EdgeBlock
  /** Absent unless there are both blocks and they can be read. */
  seam?: Seam
  isDamaged: boolean
}

export async function bzip2EdgeAt({ plan, reading }: Snapshot, index: number, job: Job): Promise<Bzip2Edge> {
  const { splits, packing } = plan
  const { file, fileIndex, start: offset } = splits.at(index)
  async function blockOver(byte: number): Promise<EdgeBlock | undefined> {
    for await (const block of blocksIn(splits, fileIndex, byte, byte + 1, job))
      return { ...block, partition: packing.partitionOf(block.split) }
    return undefined
  }

  const source = sourceOf(file)
  const marker = await firstMarker(source, offset, job)
  const after = marker === undefined ? undefined : await blockOver(byteOf(marker))
  const before = await blockOver((after?.start ?? source.size) - 1)
  const { lines } = reading.format
  const hasDelimiter = !!lines?.delimiter
  const edge = { offset, split: index, partition: packing.partitionOf(index), hasDelimiter, before, after }
  try {
    return {
      ...edge,
      seam: lines && before && after && (await seamOf(splits, before, after, lines, job)),
      isDamaged: false,
    }
  } catch (error) {
    if (!(error instanceof SparkError)) throw error
    return { ...edge, isDamaged: true }
  }
}

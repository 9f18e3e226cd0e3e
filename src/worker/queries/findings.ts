import { nameOf } from '../../core/fs/path'
import type { Job } from '../../core/model/job'
import { emptinessOf, type Emptiness } from '../../core/formats/emptiness'
import { MAX_PIECES_COUNTED, splitsOf } from '../../core/splits/plan'
import { isSkewed, medianFileSize, sizesOf, type Sizes } from '../../core/splits/shape'
import type { Session, Snapshot } from '../session'
import { canSplit } from '../../core/formats/format'

export interface Skew {
  largest: Sizes['largest']
  medianOfOthers: number
  /** The file of a split that is more than half of the largest partition. */
  file?: { name: string; splittable: boolean }
}

export interface Shape {
  skew?: Skew
  medianFileSize: number
}

function mainFileOf({ plan, input, reading }: Snapshot, { partition, bytes }: Sizes['largest']): Skew['file'] {
  let piecesLeft = MAX_PIECES_COUNTED
  for (const { file, fileIndex, length } of splitsOf(plan, partition)) {
    if (length > bytes / 2) return { name: nameOf(file.path), splittable: canSplit(reading.format, input, fileIndex) }
    if (--piecesLeft === 0) break
  }
  return undefined
}

export async function shape(session: Session, _: null, job: Job): Promise<Shape> {
  const snapshot = session.current
  const { plan, input } = snapshot
  const sizes = await sizesOf(plan, job)
  const { largest, medianOfOthers = 0 } = sizes
  return {
    skew: isSkewed(sizes, input) ? { largest, medianOfOthers, file: mainFileOf(snapshot, largest) } : undefined,
    medianFileSize: medianFileSize(input),
  }
}

export function emptiness(session: Session, _: null, job: Job): Promise<Emptiness> {
  const { plan, reading } = session.current
  return emptinessOf(plan, reading, job)
}

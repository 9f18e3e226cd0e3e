// Findings about the sizes of the partitions, whichever reader made them.
import type { PlannedRead } from '../../formats/content-check'
import { emptinessOf, type EmptyPartition, type Emptiness } from '../../formats/emptiness'
import { canSplit } from '../../formats/format'
import { nameOf } from '../../fs/path'
import { applying, finding, type Finding } from '../../model/finding'
import type { Job } from '../../model/job'
import { readsText, traitsOf } from '../../readers/traits'
import { MAX_PIECES_COUNTED, isPacked, splitsOf } from '../../splits/plan'
import { isSkewed, medianFileSize, sizesOf, type Sizes } from '../../splits/shape'
import type { Found } from './merge'

export interface PartitionFindings {
  emptyPartitions: {
    count: number
    checkedCount: number
    partitionCount: number
    first: EmptyPartition
    isTable?: true
    /** Whether it gives no part file of its own, as under a DataFrame's write or after a step. */
    hasNoPart?: true
  }
  skewFromLongLine: NonNullable<Emptiness['swollen']>
  skew: {
    partition: number
    split: number
    size: number
    medianOfOthers: number
    /** The file of a split that is more than half of the partition. */
    file?: { name: string; isSplittable: boolean }
  }
  smallFiles: { fileCount: number; medianSize: number }
}

declare module '../../model/finding' {
  interface Findings extends PartitionFindings {}
}

const MANY_FILES = 20
const SMALL_FILE_BYTES = 8 * 2 ** 20

export async function emptinessFindings(read: PlannedRead, job: Job): Promise<Found> {
  const { plan, reading } = read
  if (reading.format.layoutOf) return { findings: await (await import('./groups')).groupFindings(read, job) }
  const { first, count, checked, partitionCount, swollen, isComplete } = await emptinessOf(plan, reading, job)
  const { setup } = read.conf
  const table = !readsText(setup.read) && { isTable: true as const }
  const part = (traitsOf(setup.read).takesOptions || !!setup.steps?.length) && { hasNoPart: true as const }
  const findings = applying(
    first &&
      finding('emptyPartitions', 'info', { count, checkedCount: checked, partitionCount, first, ...table, ...part }),
    swollen && finding('skewFromLongLine', 'warning', swollen),
  )
  return { findings, isComplete }
}

function mainFileOf(read: PlannedRead, { partition, bytes }: Sizes['largest']): PartitionFindings['skew']['file'] {
  const { plan, input, reading } = read
  let piecesLeft = MAX_PIECES_COUNTED
  for (const { file, fileIndex, length } of splitsOf(plan, partition)) {
    if (length > bytes / 2) return { name: nameOf(file.path), isSplittable: canSplit(reading.format, input, fileIndex) }
    if (--piecesLeft === 0) break
  }
  return undefined
}

async function skew(read: PlannedRead, job: Job): Promise<Finding | undefined> {
  const sizes = await sizesOf(read.plan, job)
  // A task that takes whole groups does not read the bytes of its splits, so their sizes say little of its work.
  if (!isSkewed(sizes, read.input) || read.reading.format.layoutOf) return undefined
  const { largest, medianOfOthers = 0 } = sizes
  const { partition, split, bytes: size } = largest
  return finding('skew', 'warning', { partition, split, size, medianOfOthers, file: mainFileOf(read, largest) })
}

function smallFiles({ input, plan: { packing } }: PlannedRead): Finding | false {
  const fileCount = input.files.length
  if (fileCount < MANY_FILES || isPacked(packing) || packing.partitionCount < fileCount / 2) return false
  const medianSize = medianFileSize(input)
  return medianSize < SMALL_FILE_BYTES && finding('smallFiles', 'warning', { fileCount, medianSize })
}

export async function sizeFindings(read: PlannedRead, job: Job): Promise<Found> {
  return { findings: applying(await skew(read, job), smallFiles(read)) }
}

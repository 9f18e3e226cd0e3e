import type { Job } from '../../core/model/job'
import type { TaskFailure } from '../../core/formats/failures'
import { listedCount, type FileRecords, type Owned, type RecordPreview } from '../../core/formats/file-records'
import { MAX_PIECES_COUNTED, isPacked } from '../../core/splits/plan'
import { readerOf } from '../../core/readers/readers'
import type { Split } from '../../core/splits/splits'
import { tallyOf } from '../../core/splits/tally'
import { failureOf, type Failure } from '../../core/model/failure'
import { hasRecords } from '../has-records'
import type { QueryJob } from '../jobs'
import type { Order, Sort, Unsorted } from '../partitions/order'
import type { RecordText } from '../partitions/record-text'
import type { Session, Snapshot } from '../session'
import type { FormatName } from '../../core/formats/table'

export interface SplitFacts {
  index: number
  file: number
  path: string
  start: number
  length: number
}

export interface PartitionRow {
  partition: number
  /** Its place in the table's order. */
  rank: number
  /** The length of all its splits. */
  size: number
  /** The first of its `splitCount` splits. */
  split: SplitFacts
  splitCount: number
  bytes: 'here' | 'compressed' | 'absent'
  owned?: Owned
  records?: number
  firstRecord?: RecordPreview
  /** What its task throws. */
  failure?: TaskFailure
  /** Why Splitscope cannot read it. */
  problem?: Failure
  /** It has too many pieces to add up. */
  isUncounted?: boolean
}

/** The columns that can hold anything for this input. */
export type Columns = Record<'records' | 'owned' | 'first', boolean>

export interface Rows {
  format: FormatName
  columns: Columns
  unsorted?: Unsorted
  rows: PartitionRow[]
  isComplete: boolean
}

const ROWS_WAIT_MS = 40
const MAX_LINES_BEFORE_ROW = 32

const factsOf = ({ index, fileIndex, file, start, length }: Split): SplitFacts => ({
  index,
  file: fileIndex,
  path: file.path,
  start,
  length,
})

/** Passes over a header, and over a few blank lines and comments. */
async function firstRecordOf(file: FileRecords, split: Split, job: Job): Promise<RecordPreview | undefined> {
  const [first] = await file.records(split, 0, 1, job)
  if (first?.verdict?.rows !== 0) return first
  return (await file.records(split, 1, MAX_LINES_BEFORE_ROW, job)).find(({ verdict }) => verdict?.rows !== 0)
}

async function readRow(
  { plan, reading }: Snapshot,
  row: PartitionRow,
  withFirstRecord: boolean,
  job: Job,
): Promise<PartitionRow> {
  const isUncounted = row.splitCount > MAX_PIECES_COUNTED
  const read: PartitionRow = { ...row, isUncounted, records: isUncounted ? undefined : 0 }
  for (let nth = 0; nth < row.splitCount; nth++) {
    await job.pace()
    const split = plan.splits.at(plan.packing.splitOf(row.partition, nth))
    const { count, failure } = await reading.countOrFailure(split, job)
    if (failure) return { ...row, failure }
    const file = reading.of(split.fileIndex)
    if (!file) return { ...read, bytes: 'absent', records: undefined, isUncounted: false }
    if (row.splitCount === 1) read.owned = await file.owned(split, job)
    // The plain reader finishes a line before it gives it, which only the count has time for.
    const isQuick = count !== undefined || reading.isExact(split.fileIndex)
    if (withFirstRecord && !read.firstRecord && count !== 0 && isQuick)
      read.firstRecord = await firstRecordOf(file, split, job)
    if (count === undefined || read.records === undefined) return { ...read, records: undefined }
    read.records += count
  }
  return read
}

const SPARKS_ORDER: Order = { partitionAt: (rank) => rank, rankOf: (partition) => partition }

async function ordered(
  snapshot: Snapshot,
  sort: Sort | undefined,
  job: QueryJob,
): Promise<{ order: Order; unsorted?: Unsorted }> {
  const order = sort ? await (await import('../partitions/order')).orderOf(snapshot, sort, job) : SPARKS_ORDER
  return 'cause' in order ? { order: SPARKS_ORDER, unsorted: order } : { order }
}

function columnsOf({ input, reading }: Snapshot, found: PartitionRow[]): Columns {
  const isCounted = hasRecords(input, reading.format)
  // A task fails on a folder, with or without bytes.
  const records = isCounted || reading.failingCount > 0 || found.some((row) => row.failure)
  return {
    records,
    owned: isCounted && (!!reading.format.layoutOf || tallyOf(input).compressed < input.files.length),
    first: records || !!reading.format.rowGroupSize,
  }
}

/** Rows from sizes alone go ahead as progress where reading is slow. */
export async function rows(
  session: Session,
  { first, count, sort }: { first: number; count: number; sort?: Sort },
  job: QueryJob<Rows>,
): Promise<Rows> {
  const snapshot = session.current
  const { splits, packing } = snapshot.plan
  const format = snapshot.reading.format.name
  const { order, unsorted } = await ordered(snapshot, sort, job)
  const awaitsCount = !snapshot.reading.isCounted && tallyOf(snapshot.input).withBytes > 0
  const start = Math.max(0, Math.min(first, packing.partitionCount - count))
  const found = Array.from({ length: Math.min(count, packing.partitionCount) }, (_, nth): PartitionRow => {
    const rank = start + nth
    const partition = order.partitionAt(rank)
    const split = splits.at(packing.splitOf(partition, 0))
    const bytes = !split.file.node.source ? 'absent' : split.file.codec ? 'compressed' : 'here'
    const failure = snapshot.reading.failureIn(partition)
    const size = isPacked(packing) ? packing.bytesOf(partition) : split.length
    return { partition, rank, size, split: factsOf(split), splitCount: packing.sizeOf(partition), bytes, failure }
  })
  const rowsSoFar = (isComplete = false): Rows => ({
    format,
    columns: columnsOf(snapshot, found),
    unsorted,
    rows: found,
    isComplete,
  })
  async function read(withFirstRecords: boolean): Promise<void> {
    for (const [nth, row] of found.entries()) {
      if (row.failure) continue
      found[nth] = await readRow(snapshot, row, withFirstRecords, job).catch((error: unknown) => {
        job.signal.throwIfAborted()
        return { ...row, problem: failureOf(error) }
      })
    }
  }
  const timer = setTimeout(() => job.progress(rowsSoFar()), ROWS_WAIT_MS)
  try {
    if (snapshot.isLarge) {
      // Each first record costs a read that would hold up the map, so they wait until the slider rests.
      if (!session.halfCounted.has(snapshot.input)) await read(false)
      job.progress(rowsSoFar())
      await job.untilRest()
    }
    await read(true)
  } finally {
    clearTimeout(timer)
  }
  // Only the count can tell whether a piece fails that was not read here.
  const isSettled = (row: PartitionRow): boolean =>
    row.records !== undefined ||
    !!(row.failure ?? row.problem) ||
    ((row.isUncounted || row.bytes === 'absent') && (row.splitCount === 1 || !awaitsCount))
  return rowsSoFar(unsorted?.cause !== 'notCounted' && found.every(isSettled))
}

export function partitionOf(session: Session, split: number): number | undefined {
  const { splits, packing } = session.current.plan
  return splits.count > 0 ? packing.partitionOf(splits.nearest(split).index) : undefined
}

/** The partition that holds a split, and where the table has it. */
export async function rowOf(
  session: Session,
  { split, sort }: { split: number; sort?: Sort },
  job: QueryJob,
): Promise<{ partition: number; rank: number; isComplete: boolean } | undefined> {
  const partition = partitionOf(session, split)
  if (partition === undefined) return undefined
  const { order, unsorted } = await ordered(session.current, sort, job)
  return { partition, rank: order.rankOf(partition), isComplete: unsorted?.cause !== 'notCounted' }
}

export async function wholeRecord(
  session: Session,
  { split, nth }: { split: number; nth: number },
  job: Job,
): Promise<RecordText | undefined> {
  const { plan, reading } = session.current
  if (split >= plan.splits.count) return undefined
  return (await import('../partitions/record-text')).recordText(reading, plan.splits.at(split), nth, job)
}

export interface RecordPage {
  format: FormatName
  split: SplitFacts
  splitCount: number
  hasKeys: boolean
  hasBytes: boolean
  first: number
  records: RecordPreview[]
  /** How many entries this split has to page through. */
  total?: number
  /** How many rows they give, which differs where they are lines of CSV or JSON. */
  rowCount?: number
  /** What the task throws after the last of this split's records. */
  failure?: TaskFailure
  hasMore: boolean
  isComplete: boolean
}

/** A page of the records of a partition's nth split. */
export async function records(
  session: Session,
  { partition, nth, first, count }: { partition: number; nth: number; first: number; count: number },
  job: Job,
): Promise<RecordPage | undefined> {
  const { plan, reading, conf } = session.current
  if (partition >= plan.packing.partitionCount) return undefined
  const splitCount = plan.packing.sizeOf(partition)
  const split = plan.splits.at(plan.packing.splitOf(partition, Math.min(nth, splitCount - 1)))
  const file = reading.of(split.fileIndex)
  const { count: rowCount, failure } = await reading.countOrFailure(split, job)
  const total = file && rowCount !== undefined ? await listedCount(file, split, job) : undefined
  const start = total === undefined || first < total ? first : Math.max(0, total - count)
  const found = (await file?.records(split, start, count + 1, job)) ?? []
  return {
    format: reading.format.name,
    split: factsOf(split),
    splitCount,
    hasKeys: readerOf(conf).hasKeys,
    hasBytes: !!file,
    first: start,
    records: found.slice(0, count),
    total,
    rowCount,
    failure,
    hasMore: found.length > count,
    isComplete: !file || total !== undefined || !!failure,
  }
}

import { SparkError } from '../../core/model/errors'
import type { Job } from '../../core/model/job'
import { Recent, oncePer } from '../../core/model/recent'
import type { RecordPreview } from '../../core/formats/file-records'
import type { Reading } from '../../core/formats/reading'
import { recordsGiven } from '../../core/formats/text/steps'
import type { Stop } from '../../core/formats/stops'
import type { Split } from '../../core/splits/splits'
import type { Snapshot } from '../session'
import { recordsBeforeSplit } from './record-place'

/** A compressed split can only be read from its start, so each read keeps many screenfuls. */
const BATCH_RECORDS = 1024
const MAX_BATCHES = 8

class Batches {
  readonly of = oncePer((_reading: Reading) => new Recent<string, RecordPreview[]>(MAX_BATCHES))
}

/** Stops short of the exception in a damaged split. */
async function batchFrom(reading: Reading, split: Split, start: number, job: Job): Promise<RecordPreview[]> {
  const stop = reading.stops.at(split)
  const max = Math.min(BATCH_RECORDS, (stop?.recordCount ?? Infinity) - start)
  try {
    return max > 0 ? await reading.of(split.fileIndex)!.records(split, start, max, job) : []
  } catch (error) {
    if (stop || !(error instanceof SparkError && reading.stops.at(split))) throw error
    return batchFrom(reading, split, start, job)
  }
}

/** Up to `max` records of a compressed split, from the `first`. */
export async function expandedRecords(
  reading: Reading,
  split: Split,
  first: number,
  max: number,
  job: Job,
): Promise<RecordPreview[]> {
  const start = first - (first % BATCH_RECORDS)
  const [batches, key] = [reading.scans.of(Batches).of(reading), `${split.index} ${start}`]
  const batch = batches.get(key) ?? batches.set(key, await batchFrom(reading, split, start, job))
  const found = batch.slice(first - start, first - start + max)
  if (found.length === max || batch.length < BATCH_RECORDS) return found
  return [...found, ...(await expandedRecords(reading, split, first + found.length, max - found.length, job))]
}

interface ExpandedRow extends RecordPreview {
  split: number
  partition: number
  /** How many records come before it in its part file, where that is known. */
  place?: number
  /** Its task fails, so it reaches no part file. */
  fails: boolean
}

export interface ExpandedPage {
  first: number
  rows: ExpandedRow[]
  /** Until the count is complete, a little more than has been seen. */
  rowCount: number
  /** Of the splits that end before their data does: the last that starts by the end of this page, or else the first. */
  stop?: Stop & { partition: number }
  isComplete: boolean
}

/** The records of a compressed file's splits in a row, from a record's number or from a split's first. */
export async function expandedPageOf(
  snapshot: Snapshot,
  file: number,
  from: { record: number } | { split: number },
  count: number,
  job: Job,
): Promise<ExpandedPage> {
  const { plan, reading } = snapshot
  const { splits, packing } = plan
  const counted: Array<{ split: Split; before: number; records: number }> = []
  const stops: Array<{ split: Split; before: number }> = []
  let [total, wanted] = [0, 'record' in from ? from.record : 0]
  for (let index = splits.firstIn(file); index < splits.firstIn(file + 1) && total < Infinity; index++) {
    await job.pace()
    if ('split' in from && index <= from.split) wanted = total
    const split = splits.at(index)
    const records = (await recordsGiven(reading, split, job)) ?? Infinity
    if (reading.stops.at(split)) stops.push({ split, before: total })
    if (records > 0) counted.push({ split, before: total, records })
    total += records
  }

  const first = Math.max(0, Math.min(wanted, total - count))
  const rows: ExpandedRow[] = []
  for (const { split, before, records } of counted) {
    const nth = first + rows.length - before
    if (nth < 0 || nth >= records || rows.length === count) continue
    const found = await expandedRecords(reading, split, nth, count - rows.length, job)
    const partition = packing.partitionOf(split.index)
    const earlier = await recordsBeforeSplit(snapshot, split.index, job)
    const placeOf = (at: number): number | undefined => (earlier === undefined ? undefined : earlier + nth + at)
    const fails = reading.stops.at(split)?.outcome === 'fails'
    rows.push(...found.map((record, at) => ({ ...record, split: split.index, partition, place: placeOf(at), fails })))
  }
  const isComplete = total < Infinity
  const seen = first + rows.length + (rows.length === count ? count : 0)
  const stopped = (stops.findLast(({ before }) => before <= first + rows.length) ?? stops.at(0))?.split
  const stop = stopped && { ...reading.stops.at(stopped)!, partition: packing.partitionOf(stopped.index) }
  return { first, rows, rowCount: isComplete ? total : seen, stop, isComplete }
}

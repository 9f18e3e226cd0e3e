import { SparkError } from '../../model/errors'
import type { Job } from '../../model/job'
import type { Split } from '../../splits/splits'
import type { Line, LineSink } from './line-reader'
import type { Reading } from '../reading'
import type { Checkpoint } from './resume'
import type { Stop } from '../stops'
import { listedCount } from '../file-records'
import { textOf } from '../format'

/** Lines in a row that reach the maximum length. */
export interface Dropped {
  count: number
  start: number
  /** The reader gave up on the last of them before its line end, so what follows is its tail. */
  isCutShort: boolean
}

/** Where a reader stands after one of its calls. */
export interface Halt {
  /** The line that it has just read. Absent once it has no more. */
  line?: Line
  /** What it passed over on the way. */
  dropped?: Dropped
  /** How many bytes it has fetched into its buffer, from the split's start. */
  fetched: number
}

/** A run of a reader's events, around one record. */
export interface ReaderEvents {
  /** How many records come before `records`. */
  first: number
  records: Array<Required<Pick<Halt, 'line'>> & Halt>
  /** Only where the events were read from the split's start. */
  discarded?: Halt
  /** Set where the reader has no more records. */
  closed?: Halt & { position: number; stop?: Stop }
}

/** The events hold this many records before the one asked for, if there are so many. */
const RECORDS_BEFORE = 16
/** Held on each side where they have been read anyway, because a compressed split can only be read from its start. */
const RECORDS_AROUND = 256

/** How many records a split's reader gives, though its task may then fail. `undefined` where that is not yet known. */
export async function recordsGiven(reading: Reading, split: Split, job: Job): Promise<number | undefined> {
  const noted = (): number | undefined => reading.stops.at(split)?.recordCount
  try {
    const file = reading.of(split.fileIndex)
    return noted() ?? (file && (await listedCount(file, split, job)))
  } catch (error) {
    if (error instanceof SparkError) return noted()
    throw error
  }
}

/** Ends quietly where the reader fails, if it has noted why. */
async function* untilStop(reads: AsyncGenerator<number>, split: Split, reading: Reading): AsyncGenerator<number> {
  try {
    yield* reads
  } catch (error) {
    if (!(error instanceof SparkError && reading.stops.at(split))) throw error
  }
}

/** A record's own line end, well short of the split's end, is a place from which the plain reader can go on. */
async function checkpointBefore(
  reading: Reading,
  split: Split,
  record: number,
  job: Job,
): Promise<Checkpoint | undefined> {
  if (split.file.codec || reading.stops.at(split)) return undefined
  for (let back = RECORDS_BEFORE; back < record; back *= 2) {
    const recordsBefore = record - back
    const [{ key, start, length }] = await reading.of(split.fileIndex)!.records(split, recordsBefore - 1, 1, job)
    if (key === start && key > 0 && length !== undefined) return { at: key + length, drift: 0, recordsBefore }
  }
  return undefined
}

/** Runs the plain reader up to a record, counted from 0, or to its close. For -1 it stops after the first line. */
export async function readUpTo(reading: Reading, split: Split, record: number, job: Job): Promise<ReaderEvents> {
  const total = await recordsGiven(reading, split, job)
  const checkpoint =
    total === undefined ? undefined : await checkpointBefore(reading, split, Math.min(record, total), job)
  const events: ReaderEvents = { first: checkpoint?.recordsBefore ?? 0, records: [] }
  const { records } = events
  const lines: Line[] = []
  const sink: LineSink = { line: (line) => void lines.push(line) }
  let dropped: Dropped | undefined
  let [position, fetched] = [split.start, 0]

  for await (fetched of untilStop(
    textOf(reading.format).read(split, sink, job, { from: checkpoint, stops: reading.stops }),
    split,
    reading,
  )) {
    for (const line of lines.splice(0)) {
      position = line.end
      if (line.fate === 'discarded') events.discarded = checkpoint ? undefined : { line, fetched }
      else if (line.fate === 'tooLong')
        dropped = {
          count: (dropped?.count ?? 0) + 1,
          start: dropped?.start ?? line.start,
          isCutShort: line.textEnd === line.end,
        }
      else {
        records.push({ line, dropped, fetched })
        dropped = undefined
      }
    }
    events.first += records.splice(
      0,
      Math.max(0, Math.min(records.length, record - events.first) - RECORDS_AROUND),
    ).length
    if (position > split.start && events.first + records.length > record) {
      records.splice(record - events.first + RECORDS_AROUND)
      return events
    }
  }
  return { ...events, closed: { dropped, fetched, position, stop: reading.stops.at(split) } }
}

/** A model, not Spark: the text that a reader would give for a line if it kept strictly to its split. */
export function withoutRealignment(line: Line, splitEnd: number, hasDelimiter: boolean): Line | undefined {
  if (line.start >= splitEnd) return undefined
  if (line.end <= splitEnd) return line
  // Half a delimiter is text, but the CR of a CRLF ends a line by itself.
  const textEnd = hasDelimiter ? splitEnd : Math.min(line.textEnd, splitEnd)
  return { ...line, textStart: line.textStart > splitEnd ? line.start : line.textStart, textEnd, end: splitEnd }
}

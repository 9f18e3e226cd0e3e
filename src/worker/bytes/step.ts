import type { Job } from '../../core/model/job'
import { oncePer } from '../../core/model/recent'
import type { Line } from '../../core/formats/text/line-reader'
import type { Reading } from '../../core/formats/reading'
import { readUpTo, recordsGiven, withoutRealignment, type Halt, type ReaderEvents } from '../../core/formats/text/steps'
import type { Stop } from '../../core/formats/stops'
import { readerOf } from '../../core/readers/readers'
import type { Split } from '../../core/splits/splits'
import type { Snapshot } from '../session'
import { excerptOf } from './excerpt'
import { expandedRecords } from './expanded'
import type { FormatName } from '../../core/formats/table'

export interface StepRequest {
  partition: number
  /** Which of the partition's splits. */
  piece: number
  /** Counted from 0 in each piece. Past the last, it means the last. */
  index: number
  realigns: boolean
}

/** What a record is of its line. A `lineEnd` has none of the line's text. */
export type LinePart = 'whole' | 'head' | 'middle' | 'tail' | 'lineEnd'

interface Yielded {
  key: number
  text: string
  /** Only without realignment is it less than whole. Absent while it is not known where the line starts. */
  part?: LinePart
}

export interface Step extends StepRequest {
  /** As it was asked, before it was held within the plan. */
  request: StepRequest
  kind: 'task' | 'open' | 'discard' | 'record' | 'close'
  /** Absent until the split's records are counted. */
  stepCount?: number
  partitionCount: number
  pieceCount: number
  split: { file: number; path: string; start: number; length: number; fileSize: number; codec?: string }
  hasKeys: boolean
  hasDelimiter: boolean
  format: FormatName
  hasLines: boolean
  halt?: Halt
  /** Set once the reader has ended before its data did. */
  stop?: Stop
  /** Where the reader stands. */
  position: number
  /** Where the discarded line ends, if that is near. */
  discardedTo?: number
  /** How many records the real reader has yielded, and the last few of them. */
  recordCount: number
  output: Yielded[]
  isComplete: boolean
}

const OPENING_STEPS = ['task', 'open', 'discard'] as const
const OUTPUT_SHOWN = 5

/** The stepper moves by one, so the events around its last record answer most of its questions. */
class LastEvents {
  readonly of = oncePer((_reading: Reading): { split?: number; events?: ReaderEvents } => ({}))
}

async function eventsAround(reading: Reading, split: Split, record: number, job: Job): Promise<ReaderEvents> {
  const last = reading.scans.of(LastEvents).of(reading)
  const { first, records, closed } = last.events ?? { first: Infinity, records: [] }
  const reached = Math.min(record, first + records.length)
  const isCovered = first <= Math.max(0, reached - OUTPUT_SHOWN) && (!!closed || record < first + records.length)
  if (last.split === split.index && isCovered) return last.events!
  return Object.assign(last, { split: split.index, events: await readUpTo(reading, split, record, job) }).events
}

async function partOf(
  reading: Reading,
  split: Split,
  line: Line,
  given: Line,
  job: Job,
): Promise<LinePart | undefined> {
  const isGivenUp = line.fate === 'discarded' && line.textEnd === line.end && line.end < split.file.node.size
  const lacksEnd = given.textEnd !== line.textEnd || isGivenUp
  if (line.fate !== 'discarded') return lacksEnd ? 'head' : 'whole'
  const before = await reading.of(split.fileIndex)!.unitsIn(line.start - 1, line.start, job)
  if (!before?.length) return undefined
  if (before.every(({ end }) => end <= line.start)) return lacksEnd ? 'head' : 'whole'
  return lacksEnd ? 'middle' : given.textStart === given.textEnd ? 'lineEnd' : 'tail'
}

/** The last few of the first `count` records. */
async function outputOf(
  reading: Reading,
  split: Split,
  { first, records, discarded }: ReaderEvents,
  count: number,
  realigns: boolean,
  job: Job,
): Promise<Yielded[]> {
  const from = Math.max(0, count - OUTPUT_SHOWN)
  if (split.file.codec) {
    const found = count > 0 ? await expandedRecords(reading, split, from, count - from, job) : []
    return found.map(({ key, text }) => ({ key, text, part: 'whole' }))
  }
  const lines = records.slice(from - first, count - first).map(({ line }) => line)
  if (!realigns && discarded && count < OUTPUT_SHOWN) lines.unshift(discarded.line!)
  const output: Yielded[] = []
  for (const line of lines) {
    const given: Line | undefined = realigns
      ? line
      : withoutRealignment(line, split.start + split.length, !!reading.format.lines?.delimiter)
    if (!given) continue
    const part = realigns ? 'whole' : await partOf(reading, split, line, given, job)
    const text = await excerptOf(split.file, { start: given.textStart, end: given.textEnd })
    output.push({ key: given.key, text, part })
  }
  return output
}

/** One step of a task, from the plain reader's own events. The plan must have a partition. */
export async function stepOf({ plan, reading, conf }: Snapshot, request: StepRequest, job: Job): Promise<Step> {
  const { splits, packing } = plan
  const partition = Math.min(request.partition, packing.partitionCount - 1)
  const pieceCount = packing.sizeOf(partition)
  const piece = Math.min(request.piece, pieceCount - 1)
  const split = splits.at(packing.splitOf(partition, piece))
  const { file, start, length } = split
  const total = await recordsGiven(reading, split, job)
  const step: Step = {
    request,
    index: request.index,
    partition,
    piece,
    realigns: request.realigns || !!file.codec,
    kind: OPENING_STEPS[request.index] ?? 'record',
    stepCount: total === undefined ? undefined : OPENING_STEPS.length + total + 1,
    partitionCount: packing.partitionCount,
    pieceCount,
    split: { file: split.fileIndex, path: file.path, start, length, fileSize: file.node.size, codec: file.codec?.name },
    hasKeys: readerOf(conf).hasKeys,
    hasDelimiter: !!reading.format.lines?.delimiter,
    format: reading.format.name,
    hasLines: !!reading.format.lines,
    position: start,
    recordCount: 0,
    output: [],
    isComplete: total !== undefined || !file.node.source,
  }
  const record = request.index - OPENING_STEPS.length
  if (record < -1 || (record === -1 && start === 0)) return step

  const events = await eventsAround(reading, split, record, job)
  const { first, records, discarded, closed } = events
  step.recordCount = Math.min(record + 1, first + records.length)
  step.halt = record < 0 ? discarded : (records[record - first] ?? closed)
  if (step.recordCount <= record) [step.kind, step.index] = ['close', OPENING_STEPS.length + step.recordCount]
  if (step.kind === 'close' || !step.halt) step.stop = closed?.stop
  step.position = step.halt?.line?.end ?? closed!.position
  step.discardedTo = discarded?.line!.end
  step.output = await outputOf(reading, split, events, step.recordCount, step.realigns, job)
  return step
}

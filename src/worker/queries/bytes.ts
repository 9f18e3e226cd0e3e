import type { Span } from '../../core/model/bytes/source'
import type { RecordPlace } from '../../core/formats/text/content/comparison'
import { begunCheckOf } from '../../core/formats/text/content/damage-check'
import { recordAtOffset, recordPlaceOf } from '../../core/formats/text/content/expanded-offsets'
import type { Spot } from '../../core/formats/text/content/pass'
import type { Job } from '../../core/model/job'
import { Recent, oncePer } from '../../core/model/recent'
import type { KeyedUnit } from '../../core/formats/file-records'
import type { UnitOf } from '../../core/formats/table'
import type { Input } from '../../core/splits/input'
import { damageMarks, type DamageMark, type MarksRequest } from '../bytes/damage-marks'
import { expandedPageOf, type ExpandedPage } from '../bytes/expanded'
import { unitsTouching, pageOf, type Page, type PageRequest } from '../bytes/page'
import { recordsBeforeLine, recordsBeforeSplit } from '../bytes/record-place'
import { factsOf, shownFor, type FileFacts, type Selection, type Shown } from '../bytes/shown'
import { stepOf, type Step, type StepRequest } from '../bytes/step'
import { MIN_CELL_PX, type MapView } from '../map/layout'
import type { Session } from '../session'

export function shown({ current }: Session, selection: Selection): Shown | undefined {
  return current.input.files.length > 0 ? shownFor(current, selection) : undefined
}

class LastMatches {
  readonly of = oncePer((_input: Input) => new Recent<string, number[]>(1))
}

const FILES_PER_TURN = 4096

/** Some of the input's files whose paths hold the filter, in any letter case. */
export async function files(
  session: Session,
  { filter, first, count }: { filter: string; first: number; count: number },
  job: Job,
): Promise<{ matchCount: number; files: FileFacts[] }> {
  const { input, scans } = session.current
  const lastMatches = scans.of(LastMatches).of(input)
  const wanted = filter.trim().toLowerCase()
  let matches = lastMatches.get(wanted)
  if (!matches) {
    matches = []
    for (let index = 0; index < input.files.length; index++) {
      if (index % FILES_PER_TURN === 0) await job.pace()
      if (!wanted || input.files[index].path.toLowerCase().includes(wanted)) matches.push(index)
    }
    lastMatches.set(wanted, matches)
  }
  const start = Math.max(0, Math.min(first, matches.length - count))
  return {
    matchCount: matches.length,
    files: matches.slice(start, start + count).map((index) => factsOf(input, index)),
  }
}

/** The page may still be asking about a file of the input before this one. */
const isPlanned = ({ current }: Session, file: number): boolean =>
  current.input.files[file]?.node.size > 0 && current.plan.splits.countIn(file) > 0

export async function page(session: Session, request: PageRequest, job: Job<Page>): Promise<Page | undefined> {
  return isPlanned(session, request.file) ? pageOf(session.current, request, job) : undefined
}

export async function expanded(
  session: Session,
  { file, from, count }: { file: number; from: { record: number } | { split: number }; count: number },
  job: Job,
): Promise<ExpandedPage | undefined> {
  const hasBytes = isPlanned(session, file) && !!session.current.reading.of(file)
  return hasBytes ? expandedPageOf(session.current, file, from, count, job) : undefined
}

/** Which record of a compressed file holds a spot. */
export async function placed(session: Session, spot: Spot, job: Job): Promise<RecordPlace> {
  const { plan, reading } = session.current
  if (!isPlanned(session, spot.file)) return { record: 0, isHeld: false }
  return recordPlaceOf(plan.splits, reading.format.lines, spot, job)
}

/** The same for an expanded byte whose line is not known. */
export async function recordAt(session: Session, byte: Omit<Spot, 'line'>, job: Job): Promise<RecordPlace> {
  const { plan, reading } = session.current
  const { lines } = reading.format
  if (!isPlanned(session, byte.file)) return { record: 0, isHeld: false }
  return lines ? recordAtOffset(plan.splits, lines, byte, job) : { record: 0, isHeld: true }
}

export type PlacedLine = Extract<UnitOf, KeyedUnit> & {
  partition: number
  /** How many records come before it in its part file, where that is known. */
  place?: number
}

/** The lines that hold a byte of an uncompressed file: one as a rule, two where it is repeated, none where it is lost. */
export async function linesAt(
  session: Session,
  { file, offset }: { file: number; offset: number },
  job: Job,
): Promise<{ lines?: PlacedLine[]; isComplete: boolean }> {
  const snapshot = session.current
  const { node, codec } = snapshot.input.files[file] ?? {}
  if (!isPlanned(session, file) || !node.source || codec || offset >= node.size) return { isComplete: true }
  const touching = await unitsTouching(snapshot, file, offset, offset + 1, job)
  if (!touching) return { isComplete: false }
  const lines: PlacedLine[] = []
  for (const line of touching.filter((unit) => 'key' in unit)) {
    const entry: PlacedLine = { ...line, partition: snapshot.plan.packing.partitionOf(line.split) }
    lines.push(entry)
    if (line.records === 0) continue
    const earlier = await recordsBeforeSplit(snapshot, line.split, job)
    const within = await recordsBeforeLine(snapshot, line, job)
    if (earlier !== undefined && within !== undefined) entry.place = earlier + within
  }
  return { lines, isComplete: lines.every(({ records, place }) => records === 0 || place !== undefined) }
}

const MAX_PIECES_SEARCHED = 100_000

/** A split's partition, and which of that partition's pieces it is. Among very many, the first stands for it. */
export function pieceOf(session: Session, split: number): { partition: number; piece: number } | undefined {
  const { splits, packing } = session.current.plan
  if (split >= splits.count) return undefined
  const partition = packing.partitionOf(split)
  for (let piece = 0; piece < MAX_PIECES_SEARCHED; piece++) {
    if (packing.splitOf(partition, piece) === split) return { partition, piece }
  }
  return { partition, piece: 0 }
}

export async function step(session: Session, request: StepRequest, job: Job): Promise<Step | undefined> {
  const snapshot = session.current
  const hasSteps = snapshot.plan.packing.partitionCount > 0 && snapshot.reading.format.text
  return hasSteps ? stepOf(snapshot, request, job) : undefined
}

/** `found` is there only so that the page asks again as the check finds more. */
export function marks(session: Session, request: MarksRequest & { found: string }, job: Job): Promise<DamageMark[]> {
  return damageMarks(session.current, request, job)
}

/** The damage found so far in the map's view, on the input's axis. */
export async function mapMarks(session: Session, view: MapView & { found: string }, job: Job): Promise<Span[]> {
  const { start, end, widthPx } = view
  return begunCheckOf(session.current)?.list.spansIn(start, end, (MIN_CELL_PX * (end - start)) / widthPx, job) ?? []
}

import type { ByteSource } from '../../core/model/bytes/source'
import { decodeText } from '../../core/model/bytes/utf8'
import type { Job } from '../../core/model/job'
import { flawsAmong, type Flaw } from '../../core/formats/text/coverage'
import type { Owned, Unit } from '../../core/formats/file-records'
import { sourceOf } from '../../core/formats/file-access'
import type { Format } from '../../core/formats/format'
import type { FormatName, UnitOf } from '../../core/formats/table'
import type { Split } from '../../core/splits/splits'
import type { Snapshot } from '../session'
import type { FileCell, MapLayout, MapView, SplitCell } from './layout'

export interface OwnedRange extends Partial<Owned> {
  split: number
  partition: number
  records?: number
  /** Its reader throws, so it has no count. */
  fails?: boolean
}

/** Its `start` and `end` are on the input's axis. */
export type MapUnit<Name extends FormatName = FormatName> = UnitOf<Name> & {
  partition: number
  /** How it begins, where records are text. */
  text?: string
}

/** What reading adds to the layout. Offsets are on the input's axis. */
export interface Realigned {
  ranges: OwnedRange[]
  units: MapUnit[]
  flaws: Flaw[]
  /** False while some of it waits for the count. */
  isComplete: boolean
}

const MIN_UNIT_PX = 3
/** Past this many splits in view, only about one is read for each badge that fits. */
const MAX_SPLITS_READ = 80
const BADGE_GAP_PX = 56
const TEXT_BYTES = 240

const bytesPerPxIn = ({ start, end, widthPx }: MapView): number => (end - start) / widthPx

export const showsUnitsIn = (view: MapView, format: Format): boolean => bytesPerPxIn(view) <= format.maxBytesPerPx

function cellsToRead({ splits }: MapLayout, bytesPerPx: number, showsUnits: boolean): SplitCell[] {
  const alone = splits.filter((cell) => cell.count === 1)
  if (alone.length <= MAX_SPLITS_READ || showsUnits) return alone
  const slotOf = (byte: number): number => Math.floor(byte / (BADGE_GAP_PX * bytesPerPx))
  return alone.filter(({ start, end }) => slotOf(start) !== slotOf(end))
}

/** A file's splits among the cells. Where the view begins with them, an earlier one that reads into it leads. */
async function splitsToRead(
  { plan, reading }: Snapshot,
  layout: MapLayout,
  cells: SplitCell[],
  file: FileCell,
  job: Job,
): Promise<Split[]> {
  const shown = cells.filter((cell) => cell.file === file.index).map((cell) => plan.splits.at(cell.index))
  if (file.codec || !shown[0]?.start || shown[0].index !== layout.splits[0].index) return shown
  const earlier = await reading.of(file.index)!.readerBefore(shown[0], job)
  return typeof earlier === 'number' ? [plan.splits.at(earlier), ...shown] : shown
}

/** The text of a unit, without its line end, as far as the range shows it. */
async function openingsIn(
  source: ByteSource,
  start: number,
  end: number,
  { lines }: Format,
): Promise<(unit: Unit) => string> {
  const bytes = await source.read(start, end)
  const delimiter = lines?.delimiter && decodeText(lines.delimiter)
  return (unit) => {
    const from = Math.max(0, unit.start - start)
    const text = decodeText(bytes.subarray(from, Math.min(unit.end - start, from + TEXT_BYTES)))
    if (!delimiter) return text.replace(/\r?\n$|\r$/, '')
    return text.endsWith(delimiter) ? text.slice(0, -delimiter.length) : text
  }
}

async function unitsOf(
  { reading, plan, input }: Snapshot,
  file: FileCell,
  view: MapView,
  job: Job,
): Promise<MapUnit[] | undefined> {
  const { format } = reading
  const start = Math.max(0, Math.floor(view.start) - file.start)
  const end = Math.min(Math.ceil(view.end), file.end) - file.start
  const units = await reading.of(file.index)!.unitsIn(start, end, job)
  if (!units) return undefined
  if (units.length > 1 && units.length * MIN_UNIT_PX * bytesPerPxIn(view) > end - start) return []
  const openingOf = format.text && (await openingsIn(sourceOf(input.files[file.index]), start, end, format))
  return units.map((unit) => ({
    ...unit,
    start: file.start + unit.start,
    end: file.start + unit.end,
    partition: plan.packing.partitionOf(unit.split),
    text: openingOf?.(unit),
  }))
}

export async function realignedIn(snapshot: Snapshot, layout: MapLayout, view: MapView, job: Job): Promise<Realigned> {
  const { reading, plan } = snapshot
  const showsUnits = showsUnitsIn(view, reading.format)
  const found: Realigned = { ranges: [], units: [], flaws: [], isComplete: true }
  const cells = cellsToRead(layout, bytesPerPxIn(view), showsUnits)

  for (const file of layout.files.filter((cell) => cell.count === 1 && cell.hasBytes)) {
    const records = reading.of(file.index)!
    const splits = await splitsToRead(snapshot, layout, cells, file, job)
    let run: Owned[] = []
    let hasFailure = false
    for (const [nth, split] of splits.entries()) {
      await job.pace()
      const { count, failure } = await reading.countOrFailure(split, job)
      const owned = failure ? undefined : await records.owned(split, job)
      hasFailure ||= !!failure
      const onAxis = owned && { from: file.start + owned.from, to: file.start + owned.to }
      found.ranges.push({
        ...onAxis,
        split: split.index,
        partition: plan.packing.partitionOf(split.index),
        records: count,
        fails: !!failure,
      })
      if (!failure && (count === undefined || (!owned && !file.codec))) found.isComplete = false
      if (onAxis) run.push(onAxis)
      // Only neighbours that were both read can show that they fail to meet.
      if (onAxis && splits[nth + 1]?.index === split.index + 1) continue
      const endsFile = !!onAxis && split.start + split.length === split.file.node.size
      // Every byte of text should be in one record. Other formats have bytes that belong to none.
      if (reading.format.text) found.flaws.push(...flawsAmong(run, endsFile ? file.end : undefined))
      run = []
    }
    const units = showsUnits && !file.codec && !hasFailure ? await unitsOf(snapshot, file, view, job) : []
    if (units) found.units.push(...units)
    else found.isComplete = false
  }
  return found
}

import { decodeText } from '../../core/model/bytes/utf8'
import type { Job } from '../../core/model/job'
import { flawsAmong, type Flaw } from '../../core/formats/text/coverage'
import type { Owned } from '../../core/formats/file-records'
import { sourceOf } from '../../core/formats/text/read-split'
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

export interface MapLine {
  start: number
  end: number
  split: number
  partition: number
  key: number
  isDropped: boolean
  text: string
}

/** What reading adds to the layout. Offsets are on the input's axis. */
export interface Realigned {
  ranges: OwnedRange[]
  lines: MapLine[]
  flaws: Flaw[]
  /** False while some of it waits for the count. */
  isComplete: boolean
}

/** Beyond this a line of 100 bytes is a sliver. */
export const LINES_UP_TO_BYTES_PER_PX = 20
const LEAST_LINE_PX = 3
/** Past this many splits in view, only about one is read for each badge that fits. */
const MOST_SPLITS_READ = 80
const BADGE_GAP_PX = 56
const TEXT_BYTES = 240

function cellsToRead({ splits }: MapLayout, bytesPerPx: number): SplitCell[] {
  const alone = splits.filter((cell) => cell.count === 1)
  if (alone.length <= MOST_SPLITS_READ || bytesPerPx <= LINES_UP_TO_BYTES_PER_PX) return alone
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

async function linesOf(
  { reading, plan, input }: Snapshot,
  file: FileCell,
  view: MapView,
  job: Job,
): Promise<MapLine[] | undefined> {
  const start = Math.max(0, Math.floor(view.start) - file.start)
  const end = Math.min(Math.ceil(view.end), file.end) - file.start
  const lines = await reading.of(file.index)!.linesIn(start, end, job)
  if (!lines) return undefined
  const bytesPerPx = (view.end - view.start) / view.widthPx
  if (lines.length > 1 && lines.length * LEAST_LINE_PX * bytesPerPx > end - start) return []
  const bytes = await sourceOf(input.files[file.index]).read(start, end)
  const delimiter = reading.format.delimiter && decodeText(reading.format.delimiter)
  function withoutEnd(text: string): string {
    if (!delimiter) return text.replace(/\r?\n$|\r$/, '')
    return text.endsWith(delimiter) ? text.slice(0, -delimiter.length) : text
  }
  return lines.map((line) => {
    const from = Math.max(0, line.start - start)
    return {
      start: file.start + line.start,
      end: file.start + line.end,
      split: line.split,
      partition: plan.packing.partitionOf(line.split),
      key: line.key,
      isDropped: line.fate === 'tooLong',
      text: withoutEnd(decodeText(bytes.subarray(from, Math.min(line.end - start, from + TEXT_BYTES)))),
    }
  })
}

export async function realignedIn(snapshot: Snapshot, layout: MapLayout, view: MapView, job: Job): Promise<Realigned> {
  const { reading, plan } = snapshot
  const bytesPerPx = (view.end - view.start) / view.widthPx
  const showsLines = bytesPerPx <= LINES_UP_TO_BYTES_PER_PX
  const found: Realigned = { ranges: [], lines: [], flaws: [], isComplete: true }
  const cells = cellsToRead(layout, bytesPerPx)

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
      found.flaws.push(...flawsAmong(run, endsFile ? file.end : undefined))
      run = []
    }
    const lines = showsLines && !file.codec && !hasFailure ? await linesOf(snapshot, file, view, job) : []
    if (lines) found.lines.push(...lines)
    else found.isComplete = false
  }
  return found
}

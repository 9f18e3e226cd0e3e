import { CHARACTER_REACH } from '../../core/model/bytes/utf8'
import type { Job } from '../../core/model/job'
import type { ByteWindow } from '../../core/formats/text/edge'
import type { Unit } from '../../core/formats/file-records'
import { blockSizesOf } from '../../core/splits/block-size'
import { entryAt } from '../../core/splits/input'
import type { Snapshot } from '../session'
import { evenRows, lineRows } from './rows'
import { ownedRuns, plannedRuns, type Run } from './runs'
import type { UnitOf } from '../../core/formats/table'

export interface PageRequest {
  file: number
  /** The page starts `shift` rows after the row that holds this byte. */
  offset: number
  shift: number
  rowCount: number
  /** The most bytes in a row. */
  width: number
  asLines: boolean
}

export interface Page {
  request: PageRequest
  size: number
  splitSize: number
  firstSplit: number
  splitCount: number
  blockSize: number
  /** Where each row starts, and last of all where the page ends. */
  rows: number[]
  /** With a few bytes more on each side, for the characters that the page cuts. Absent where only the size is known. */
  window?: ByteWindow
  /** Empty until the owners are known. */
  runs: Run[]
  isComplete: boolean
}

/** Owners that take longer than this follow the bytes. */
const OWNERS_WAIT_MS = 60

/** The units that touch a short range of an uncompressed file that has bytes. */
export async function unitsTouching(
  { reading, plan: { splits } }: Snapshot,
  file: number,
  start: number,
  end: number,
  job: Job,
): Promise<UnitOf[] | undefined> {
  const { format } = reading
  // They are shown even where the task fails or ends before it comes to them.
  const known = splits.countIn(file) === 1 ? format.knownUnits?.(splits.at(splits.firstIn(file))) : undefined
  return known ?? reading.of(file)!.unitsIn(start, end, job)
}

/** A screenful of a file that is not empty. Its cost follows the rows asked for, whatever the file or its lines. */
export async function pageOf(snapshot: Snapshot, request: PageRequest, job: Job<Page>): Promise<Page> {
  const { file, shift, rowCount } = request
  // A row of lines keeps room for a character that the row above could not hold.
  const width = request.asLines ? Math.max(1, request.width - CHARACTER_REACH) : request.width
  const { plan, input, conf } = snapshot
  const { node, codec } = input.files[file]
  const { size, source } = node
  const offset = Math.min(request.offset, size - 1)
  // A page that would run past the file's end starts earlier, so there is a page's worth to spare behind too.
  const row = Math.floor(offset / width)
  const start = Math.max(0, row + Math.min(shift, 0) - rowCount - 1) * width
  const end = Math.min(size, (row + Math.max(shift, 0) + rowCount + 2) * width)
  const from = Math.max(0, start - CHARACTER_REACH)
  const window = source && { start: from, bytes: (await source.read(from, end + CHARACTER_REACH)).slice() }
  const { format } = snapshot.reading
  const hasText = !!window && !codec && !!format.text

  function layOut(units?: Unit[]): Page {
    const all =
      hasText && request.asLines
        ? lineRows(
            { start, bytes: window.bytes.subarray(start - from, end - from) },
            units ?? [],
            width,
            format.lines?.delimiter?.length,
          )
        : evenRows(start, end, width)
    const first = Math.max(0, Math.min(entryAt(all, offset) + shift, all.length - 1 - rowCount))
    const rows = all.slice(first, first + rowCount + 1)
    const shown = [rows[0], rows.at(-1)!] as const
    return {
      request,
      size,
      splitSize: plan.splits.splitSizeOf(file),
      firstSplit: plan.splits.firstIn(file),
      splitCount: plan.splits.countIn(file),
      blockSize: blockSizesOf(input, conf)(file),
      rows,
      window,
      runs: !hasText ? plannedRuns(plan, file, ...shown) : units ? ownedRuns(plan, units, ...shown) : [],
      isComplete: !hasText || !!units,
    }
  }

  if (!hasText) return layOut()
  const timer = setTimeout(() => job.progress(layOut()), OWNERS_WAIT_MS)
  try {
    return layOut(await unitsTouching(snapshot, file, start, end, job))
  } finally {
    clearTimeout(timer)
  }
}

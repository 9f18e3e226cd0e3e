import { applying, finding, type Finding } from '../../../model/finding'
import { Recent } from '../../../model/recent'
import type { Input } from '../../../splits/input'
import { placeOf, type CheckedBytes, type ContentCheck, type Place, type PlannedRead } from '../../content-check'
import { asLines } from '../line-options'
import type { WideEncoding } from './encoding'
import { runCheck } from './run-check'
import { TextPass, type LineEnd, type LongestLine, type TextFaults } from './text-pass'

type Counted = CheckedBytes & { count: number; first: Place }

export interface TextFindings {
  /** Counts files. Without a byte order mark, the encoding is a guess. */
  wideEncoding: Counted & { encoding: WideEncoding; hasByteOrderMark: boolean }
  /** Counts bytes. */
  invalidUtf8: Counted & { isBinary: boolean }
  cutCsvFields: Counted
  /** Counts files. The line ends are those of the first. */
  mixedLineEnds: Counted & { lineEnds: Record<LineEnd, number>; hasLineSep: boolean }
  /** Without `isWhole`, the check has not come to the line's end. */
  lineLongerThanSplit: CheckedBytes & { longest: Place; length: number; isWhole: boolean; splitSize: number }
}

declare module '../../../model/finding' {
  interface Findings extends TextFindings {}
}

/** docs/records.md states it. */
const MAX_BYTES_CHECKED = 2 ** 28
const MAX_PASSES_PER_INPUT = 3

/** One pass for each delimiter. Sliders leave the input as it is, and so leave these where they stand. */
class TextPasses extends WeakMap<Input, Recent<string, TextPass>> {}

function passFor({ input, reading }: PlannedRead): TextPass {
  const lines = asLines(reading.format)
  const byInput = reading.scans.of(TextPasses)
  if (!byInput.has(input)) byInput.set(input, new Recent(MAX_PASSES_PER_INPUT))
  return byInput.get(input)!.obtain(String(lines.delimiter), () => new TextPass(input, lines))
}

function encodingFindings(input: Input, { wide, invalid }: TextFaults, checked: CheckedBytes): Finding[] {
  return applying(
    wide &&
      finding('wideEncoding', 'danger', {
        count: wide.count,
        first: placeOf(input, wide.first),
        encoding: wide.first.encoding,
        hasByteOrderMark: wide.first.isMarked,
        ...checked,
      }),
    invalid &&
      finding('invalidUtf8', 'danger', {
        count: invalid.count,
        first: placeOf(input, invalid.first),
        isBinary: invalid.first.isBinary,
        ...checked,
      }),
  )
}

function lineEndFindings(read: PlannedRead, { cutFields, mixedEnds }: TextFaults, checked: CheckedBytes): Finding[] {
  const { input, reading } = read
  if (!reading.format.lines) return []
  return applying(
    cutFields &&
      finding('cutCsvFields', 'danger', { count: cutFields.count, first: placeOf(input, cutFields.first), ...checked }),
    mixedEnds &&
      finding('mixedLineEnds', 'warning', {
        count: mixedEnds.count,
        first: placeOf(input, mixedEnds.first),
        lineEnds: { ...mixedEnds.first.endings },
        // Where Spark opens the file itself, its option takes the place of Hadoop's delimiter.
        hasLineSep: !!reading.format.access.isOpenedBySpark,
        ...checked,
      }),
  )
}

/** The longest line of those that are longer than their file's splits. */
function longLineFinding({ input, plan }: PlannedRead, pass: TextPass, checked: CheckedBytes): Finding | undefined {
  const { splits } = plan
  let longest: LongestLine | undefined
  for (const line of pass.longestLines) {
    const isCut = !input.files[line.file].codec && splits.countIn(line.file) > 1
    if (isCut && line.length > Math.max(splits.splitSizeOf(line.file), longest?.length ?? 0)) longest = line
  }
  if (!longest) return undefined
  const { length, isWhole, file } = longest
  const values = { longest: placeOf(input, longest), length, isWhole, splitSize: splits.splitSizeOf(file), ...checked }
  return finding('lineLongerThanSplit', 'info', values)
}

/** What is wrong with the text itself, whatever the splits. */
export const checkText: ContentCheck = (read, effort, job) => {
  const pass = passFor(read)
  return runCheck(pass, { effort, maxBytes: MAX_BYTES_CHECKED }, job, (found, checked) =>
    applying(
      ...encodingFindings(read.input, found, checked),
      ...lineEndFindings(read, found, checked),
      longLineFinding(read, pass, checked),
    ),
  )
}

import type { Coverage } from '../../core/formats/text/content/pass'
import { TextPass, type LongestLine, type TextFaults } from '../../core/formats/text/content/text-pass'
import type { Job } from '../../core/model/job'
import { Recent, oncePer } from '../../core/model/recent'
import type { Input } from '../../core/splits/input'
import type { Snapshot } from '../session'
import { BOUNDS, budgetOf, named, reporting, type Effort, type Report } from './report'
import { asLines } from '../../core/formats/text/line-options'

const FORMATS_KEPT = 3

export interface TextReport extends TextFaults, Report {
  /** The longest line of those that are longer than their file's splits. */
  longLine?: LongestLine & { splitSize: number }
}

/** Sliders leave the input as it is, and so leave this pass where it stands. */
const textPasses = oncePer((_input: Input) => new Recent<string, TextPass>(FORMATS_KEPT))

export async function textReport(
  { input, plan, reading }: Snapshot,
  effort: Effort,
  job: Job<TextReport>,
): Promise<TextReport> {
  const { splits } = plan
  const lines = asLines(reading.format)
  const pass = textPasses(input).obtain(String(lines.delimiter), () => new TextPass(input, lines))

  function report(found: TextFaults & Coverage): TextReport {
    let longLine: TextReport['longLine']
    for (const line of pass.longestLines) {
      const splitSize = splits.sizes[line.file]
      const isCut = !input.files[line.file].codec && splits.countIn(line.file) > 1
      if (isCut && line.length > Math.max(splitSize, longLine?.length ?? 0)) longLine = { ...line, splitSize }
    }
    const { wide, invalid, cutFields, mixedEnds } = found
    const files = named(input, [longLine, ...[wide, invalid, cutFields, mixedEnds].map((tally) => tally?.first)])
    return {
      ...found,
      ...(!reading.format.lines && { cutFields: undefined, mixedEnds: undefined }),
      longLine,
      files,
      isPastBound: !found.isDone && pass.spent >= BOUNDS.text,
    }
  }
  return report(await pass.run(budgetOf(effort, BOUNDS.text), reporting(job, report)))
}

// Lines that begin something else, and so end a configuration that has no end mark of its own.
import { oncePer } from '../../core/model/recent'
import { resemblesLoggedSplit } from '../logged-splits'
import { CODE_FENCE, LOG_LINE, PROMPT, cleaned } from '../terminal'
import { startsCommand } from './spark-submit'

/** What a listing prints before its first entry. */
const LISTING_HEAD = /^(Found \d+ items|total \d\S*|[./]\S*:|[{[])$|^Connecting to namenode|^FSCK started/

export const startsXml = (line: string): boolean =>
  /^\s*<(\?xml|!--|!DOCTYPE|(configuration|property)([\s>/]|$))/.test(line)

export function startsOtherText(line: string): boolean {
  const text = cleaned(line)
  const isTerminal = [PROMPT, LOG_LINE, CODE_FENCE, LISTING_HEAD].some((pattern) => pattern.test(text))
  return isTerminal || resemblesLoggedSplit(text) || startsXml(line) || startsCommand(line)
}

/** For each line, how many lines on the next match is. Every line is asked about, so one pass serves them all. */
export function distancesTo(pattern: RegExp): (lines: readonly string[]) => Float64Array {
  return oncePer((lines: readonly string[]) => {
    const distances = new Float64Array(lines.length + 1).fill(Infinity)
    for (let at = lines.length - 1; at >= 0; at--) distances[at] = pattern.test(lines[at]) ? 0 : distances[at + 1] + 1
    return distances
  })
}

/** How many lines there are from `at` to the last that is not blank before `isEnd` holds. */
export function linesUntil(lines: readonly string[], at: number, isEnd: (next: number) => boolean): number {
  let end = at + 1
  for (let next = end; next < lines.length && !isEnd(next); next++) if (lines[next].trim() !== '') end = next + 1
  return end - at
}

// Lines that begin something else, and so end a configuration that has no end mark of its own.
import { startsCommand } from './spark-submit'

const PROMPT = /^\s*(\([\w.-]+\) )?(\[?[\w.-]+@[^\s$#%]+( [^\s$#%]+)? ?[$#%]|[\w./~-]*[$%]|PS .*>|❯)(\s|$)/

export const startsXml = (line: string): boolean =>
  /^\s*<(\?xml|!--|!DOCTYPE|(configuration|property)([\s>/]|$))/.test(line)

export const startsOtherText = (line: string): boolean => PROMPT.test(line) || startsXml(line) || startsCommand(line)

/** How many lines there are from `at` to the last that is not blank before `isEnd` holds. */
export function linesUntil(lines: readonly string[], at: number, isEnd: (next: number) => boolean): number {
  let end = at + 1
  for (let next = end; next < lines.length && !isEnd(next); next++) if (lines[next].trim() !== '') end = next + 1
  return end - at
}

// The text of the Spark UI's EnvironmentPage, as a browser copies it.
import type { SettingsFormat } from '../format'
import { modelledName, unusedBySubmit, type Parsed, type Property } from './keep-modelled'
import { linesUntil, startsOtherText } from './starts'

const HEADING =
  /^[\s▾▸▼►#*]*(runtime information|(?:spark|hadoop|system|metrics) properties|resource profiles|classpath entries)[\s:*]*$/i
const COLUMN_HEADS = /^[\s|]*name[\s▴▾|]+value[\s▴▾|]*$/i
/** The bar at the top of the page, where the version stands beside Spark's logo. */
const VERSION = /^\s*(?:(?:apache )?spark\s*(?:logo)?\s*)?v?([1-9]\.\d{1,2}\.\d{1,2})[\w.+-]*(?:\s+Jobs\b.*)?\s*$/i
const CORE_JAR = /spark-core_2\.\d+-([1-9]\.\d{1,2}\.\d{1,2})/
const ROW = /^[\s|]*([a-z][\w.$*[\]-]*)(?:(\s*[\t|=]\s*|\s+)(.*))?$/is
/** A line that names a setting, where it might also be the value of the line before it. */
const NAME_ALONE =
  /^\s*(spark|fs|dfs|file|ftp|ha|hadoop|hive|io|ipc|map|mapred|mapreduce|net|nfs|seq|tfile|yarn)\.[\w.$*[\]-]+(\s|$)/
const REDACTED = '(redacted)'
/** The links and titles between the version and the first heading. */
const MAX_NAVIGATION_LINES = 40

const headingOf = (line: string): string | undefined => HEADING.exec(line)?.[1].toLowerCase()

/** Without a heading, rows may be of either kind. */
const holdsSettings = (heading?: string): boolean => heading === undefined || /^(spark|hadoop)/.test(heading)

function nextFilled(lines: readonly string[], at: number): number {
  do at++
  while (lines[at]?.trim() === '')
  return at
}

export function startsEnvironment(lines: readonly string[], at: number): boolean {
  const line = lines[at]
  if (HEADING.test(line)) return true
  if (VERSION.test(line) || line.trim() === 'Environment') {
    return lines.slice(at + 1, at + MAX_NAVIGATION_LINES).some((later) => HEADING.test(later))
  }
  return COLUMN_HEADS.test(line) && NAME_ALONE.test(lines[nextFilled(lines, at)] ?? '')
}

/** Rows alone, copied by a browser that puts each cell on a line. In spark-defaults.conf these would set nothing. */
function startsCells(lines: readonly string[], at: number): boolean {
  return /^\s*spark\.[\w.-]+\s*$/.test(lines[at]) && !/^\s*($|#|spark\.)/.test(lines[nextFilled(lines, at)] ?? '')
}

function parse(lines: string[]): Parsed {
  const properties: Property[] = []
  const unreadLines: number[] = []
  let heading: string | undefined
  let sparkVersion = VERSION.exec(lines[0])?.[1]
  for (let at = 0; at < lines.length; at++) {
    const lineNumber = at + 1
    heading = headingOf(lines[at]) ?? heading
    if (!holdsSettings(heading)) sparkVersion ??= CORE_JAR.exec(lines[at])?.[1]
    const [, key, , cell = ''] = ROW.exec(lines[at].replace(/\s\|\s*$/, '').trimEnd()) ?? []
    if (!holdsSettings(heading) || !key?.includes('.')) continue
    let value = cell.replace(/^"(.*)"$/s, '$1')
    const below = lines[nextFilled(lines, at)]
    if (
      value === '' &&
      below !== undefined &&
      !NAME_ALONE.test(below) &&
      !HEADING.test(below) &&
      !/\S\t+\S/.test(below)
    ) {
      value = below.trim()
      at = nextFilled(lines, at)
    }
    const isSparks = key.startsWith('spark.')
    // A page shows no white space, which is what most delimiters are.
    if (value === '' && modelledName(key)) unreadLines.push(lineNumber)
    else {
      properties.push({
        key,
        value,
        lineNumber,
        unused: isSparks
          ? heading === 'hadoop properties'
            ? 'wrongFile'
            : unusedBySubmit(key)
          : heading === 'spark properties'
            ? 'needsPrefix'
            : undefined,
        unknown: value.endsWith(REDACTED) ? 'redacted' : undefined,
        // Hadoop has a thousand defaults, and the later lines of a long value can look like rows.
        isUnlisted: !isSparks,
      })
    }
  }
  return { layer: 'job', properties, unreadLines, sparkVersion }
}

export const environmentTab: SettingsFormat = {
  name: 'Environment tab',
  extent(lines, at) {
    if (!startsEnvironment(lines, at) && !startsCells(lines, at)) return 0
    let heading = headingOf(lines[at])
    let previous = lines[at].trim()
    return linesUntil(lines, at, (next) => {
      const [line, isCell] = [lines[next], /^[\w-]+\.[\w.-]+$/.test(previous)]
      heading = headingOf(line) ?? heading
      previous = line.trim() || previous
      // A value on a line of its own can be anything, such as the command that started the job.
      if (isCell && !/^\s*\$ /.test(line)) return false
      return startsOtherText(line) || (!holdsSettings(heading) && /^\s*spark\.[\w.-]+[\s=]/.test(line))
    })
  },
  parse,
}

// The properties that Hadoop's Configuration takes from a file such as core-site.xml.
import type { SettingsFormat } from '../format'
import type { Parsed, Property } from './keep-modelled'
import { distancesTo, linesUntil, startsXml } from './starts'
import { readXml } from './xml'

/** A file's own entity may stand for a secret, so it becomes a variable that has no value. */
const OWN_ENTITY = '${entity}'

function parse(lines: string[]): Parsed {
  const properties: Property[] = []
  const includeLines: number[] = []
  readXml(lines, OWN_ENTITY, ({ name, fields, lineNumber }) => {
    if (/(^|:)include$/.test(name)) includeLines.push(lineNumber)
    // Hadoop 3 also takes these fields as attributes.
    const [key, value] = [fields.get('name')?.trim(), fields.get('value')]
    // Hadoop skips a property without a value, and Spark takes none of its own settings from Hadoop.
    if (name !== 'property' || !key || !value) return
    const isFinal = fields.get('final') === 'true'
    properties.push({ key, value, lineNumber, isFinal, unused: key.startsWith('spark.') ? 'wrongFile' : undefined })
  })
  return { layer: 'hadoop', properties, includeLines }
}

const MARKS =
  /<!--|-->|<!DOCTYPE[^[>]*\[|\]\s*>|<\/(?:configuration|property)\s*>|<(?:configuration|property)(?=[\s>]|$)(?![^<>]*\/>)/g
/** A licence and a DOCTYPE can come before the first element. */
const MAX_PROLOGUE_LINES = 200
const distancesToElement = distancesTo(/<(configuration|property)([\s>/]|$)/)

/** The XML ends at the first line outside all elements and comments that starts no tag. */
function extent(lines: readonly string[], at: number): number {
  if (!startsXml(lines[at]) || distancesToElement(lines)[at] > MAX_PROLOGUE_LINES) return 0
  let [depth, isInComment] = [0, false]
  return linesUntil(lines, at, (next) => {
    for (const [mark] of lines[next - 1].matchAll(MARKS)) {
      if (mark === '<!--' || mark === '-->') isInComment = mark === '<!--'
      else if (isInComment || (mark[0] === ']' && lines[next - 1].includes(']]>'))) continue
      else depth = Math.max(0, depth + (/^(<\/|\])/.test(mark) ? -1 : 1))
    }
    return depth === 0 && !isInComment && !/^\s*(<|$)/.test(lines[next]) && />\s*$|^\s*$/.test(lines[next - 1])
  })
}

export const hadoopXml: SettingsFormat = { name: '*-site.xml', extent, parse }

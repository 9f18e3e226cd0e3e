// As much of XML as Hadoop's configuration files use. Neither a worker nor Node has a parser of its own.
import { InputError } from '../../core/model/errors'
import { CERTAIN, type Format } from '../format'
import { settingsSink, type Parsed, type Property } from './keep-modelled'

const NAME = 'core-site.xml and its kin'

const TOKEN = new RegExp(
  [
    String.raw`(?<text>[^<]+)`,
    String.raw`<!\[CDATA\[(?<data>.*?)\]\]>`,
    String.raw`<!--.*?-->|<\?.*?\?>|<!DOCTYPE[^[>]*(?:\[[^\]]*\]\s*)?>`,
    String.raw`</(?<close>[\w:.-]+)\s*>`,
    String.raw`<(?<open>[\w:.-]+)(?<attributes>(?:\s+[\w:.-]+\s*=\s*(?:"[^"<]*"|'[^'<]*')){0,100})\s*(?<empty>/?)>`,
  ].join('|'),
  'gsy',
)
const ENTITIES = new Map(Object.entries({ lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" }))

/** A file's own entity may stand for a secret, so it becomes a variable that nothing fills in. */
function decode(text: string): string {
  return text.replace(/&(#x[\da-f]{1,5}|#\d{1,6}|[\w.-]{1,100});/gi, (_, entity: string) =>
    entity[0] === '#' ? String.fromCodePoint(Number(`0${entity.slice(1)}`)) : (ENTITIES.get(entity) ?? '${entity}'),
  )
}

/** Hadoop 3 also takes a property's fields as attributes. */
function fieldsIn(attributes: string): Map<string, string> {
  const pairs = attributes.matchAll(/(?<=\s)([\w:.-]+)\s*=\s*(["'])(.*?)\2/gs)
  return new Map(Array.from(pairs, ([, name, , value]) => [name, decode(value)]))
}

/** Names no tag, for a stray `<` can turn part of a secret into one. */
const malformed = (lineNumber: number, cause: string): InputError =>
  new InputError(`The XML is not well-formed at line ${lineNumber}: ${cause}.`)

function parse(lines: string[]): Parsed {
  const xml = lines.join('\n')
  const properties: Property[] = []
  const includeLines: number[] = []
  const elements: Array<{ name: string; lineNumber: number; text: string; fields: Map<string, string> }> = []
  let [lineNumber, end] = [1, 0]

  function closeElement(): void {
    const { name, text, fields, lineNumber } = elements.pop()!
    elements.at(-1)?.fields.set(name, text)
    if (/(^|:)include$/.test(name)) includeLines.push(lineNumber)
    const [key, value] = [fields.get('name')?.trim(), fields.get('value')]
    // Hadoop passes over a property without a value, and Spark takes none of its own settings from Hadoop.
    if (name !== 'property' || !key || !value) return
    const isFinal = fields.get('final') === 'true'
    properties.push({ key, value, lineNumber, isFinal, isHeeded: !key.startsWith('spark.') })
  }

  for (const { 0: token, groups } of xml.matchAll(TOKEN)) {
    const { text, data, open, attributes, empty, close } = groups!
    const inner = elements.at(-1)
    if (inner) inner.text += data ?? decode(text ?? '')
    if (open) elements.push({ name: open, lineNumber, text: '', fields: fieldsIn(attributes) })
    if (close && close !== inner?.name) throw malformed(lineNumber, 'this end tag does not match the last start tag')
    if (close || empty) closeElement()
    lineNumber += token.split('\n').length - 1
    end += token.length
  }
  if (end < xml.length) throw malformed(lineNumber, 'a < starts no tag, or a tag or comment never ends')
  if (elements.length > 0) throw malformed(elements.at(-1)!.lineNumber, 'this element is never closed')
  return { properties, includeLines }
}

export const hadoopXml: Format = {
  name: NAME,
  evidence: (line) => (/^\s*</.test(line) && /<(configuration|property)(\s|>|$)/.test(line) ? CERTAIN : 0),
  open: () => settingsSink(NAME, parse),
}

// XML as people paste it: after a prompt, as loose elements, or as several files in a row. Neither a worker nor Node has
// DOMParser, so sax parses it. sax never loads or expands the entities that a file declares.
import sax from 'sax'
import { InputError } from '../../core/model/errors'

/** What the types of sax leave out. */
declare module 'sax' {
  const STATE: Record<string, number>
  interface SAXOptions {
    strictEntities?: boolean
  }
  interface SAXParser {
    state: number
    /** The character that it is reading. */
    c: string
  }
}

export interface XmlElement {
  name: string
  lineNumber: number
  text: string
  /** Its attributes and the texts of its children, by name. */
  fields: Map<string, string>
}

/** Makes all that was pasted one document. */
const ROOT = '<_>'

const statesOf = (...names: string[]): Set<number> => new Set(names.map((name) => sax.STATE[name]))
const AT_TAG_NAME = statesOf('OPEN_WAKA', 'CLOSE_TAG')
const IN_END_TAG = statesOf('CLOSE_TAG', 'CLOSE_TAG_SAW_WHITE')
const IN_REFERENCE = statesOf('TEXT_ENTITY', 'ATTRIB_VALUE_ENTITY_Q')

/** The start and end of a comment, a bare &, and a < before a space. */
const MISREAD_BY_SAX = /(<!--(?!-?>)|-->|&(?!#?[\w.-]+;)|<\/?(?=\s))/

/** Defines the references that sax would refuse: the file's own entities, and control characters such as &#1;. */
function defineEntities(entities: Record<string, string>, xml: string, ownEntity: string): void {
  for (const [, name] of xml.matchAll(/&(#x[\da-f]{1,5}|#\d{1,6}|[\w.-]{1,100});/gi)) {
    entities[name] ??= name[0] === '#' ? String.fromCodePoint(Number(`0${name.slice(1)}`)) : ownEntity
  }
}

/**
 * Hands over each element as it ends, with `ownEntity` in place of each entity that XML does not define. An error gives
 * only a line number, because the messages of sax quote the text, which can hold secrets.
 */
export function readXml(lines: string[], ownEntity: string, take: (element: XmlElement) => void): void {
  const xml = lines.join('\n')
  const parser = sax.parser(true, { strictEntities: true })
  const open: XmlElement[] = []
  defineEntities(parser.ENTITIES, xml, ownEntity)
  parser.write(ROOT)

  let [lineCount, linesEnd] = [0, ROOT.length]
  /** The line on which the latest tag starts. */
  function tagLine(): number {
    while (linesEnd < parser.startTagPosition) linesEnd += lines[lineCount++].length + 1
    return lineCount
  }
  function refuse(code: 'xmlBadTag' | 'xmlWrongEndTag'): never {
    throw new InputError(code, { lineNumber: tagLine() })
  }

  parser.onopentag = (tag) => {
    const { name, attributes } = tag as sax.Tag
    open.push({ name, lineNumber: tagLine(), text: '', fields: new Map(Object.entries(attributes)) })
  }
  parser.ontext = parser.oncdata = (text) => {
    if (open.length > 0) open.at(-1)!.text += text
  }
  parser.onclosetag = () => {
    const element = open.pop() ?? refuse('xmlWrongEndTag')
    open.at(-1)?.fields.set(element.name, element.text)
    take(element)
  }
  parser.onsgmldeclaration = () => refuse('xmlBadTag')
  parser.onerror = () => {
    // Neither loses text: a DOCTYPE, which now stands inside our root, and an invalid reference, which stays as written.
    if (parser.state === sax.STATE.DOCTYPE || IN_REFERENCE.has(parser.state)) parser.resume()
    else refuse(IN_END_TAG.has(parser.state) && parser.c === '>' ? 'xmlWrongEndTag' : 'xmlBadTag')
  }

  for (const piece of `${xml}\n`.split(MISREAD_BY_SAX)) {
    // Left alone, sax would read on after --->, drop a < that follows a bare &, and take "a < b" for a tag.
    if (parser.state === sax.STATE.COMMENT && piece !== '-->') parser.position += piece.length
    else parser.write(piece)
    if (piece === '&' && IN_REFERENCE.has(parser.state)) parser.write('amp;').position -= 'amp;'.length
    if ((piece === '<' || piece === '</') && AT_TAG_NAME.has(parser.state)) refuse('xmlBadTag')
  }
  if (parser.state !== sax.STATE.TEXT) refuse('xmlBadTag')
  if (open.length > 0) throw new InputError('xmlUnclosed', { lineNumber: open.at(-1)!.lineNumber })
}

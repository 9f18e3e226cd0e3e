import { constants } from 'node:buffer'
import { StringDecoder } from 'node:string_decoder'
import { InputError } from '../core/model/errors'
import { chunksOf } from './io'

/** One scenario is parsed as one string, and Node has none longer than this. docs/limits.md states it. */
const INPUT_LIMIT = { name: 'scenarioInput', max: constants.MAX_STRING_LENGTH } as const
/** Input that is longer than this must open as a scenario does. JSON.parse has better words for the rest. */
const HEAD_CHARACTERS = 2 ** 20

type Parsed = { value: unknown } | { problem: InputError }

export interface Found<Value> {
  /** Set where the input has a scenario on each line. */
  lineNumber?: number
  /** Call it once. It throws where the text is no JSON. */
  read(): Value
}

function parseJson(text: string): Parsed {
  try {
    return { value: JSON.parse(text) }
  } catch (error) {
    return { problem: new InputError('inputIsNoJson', { reason: (error as Error).message }) }
  }
}

function valueOf(parsed: Parsed): unknown {
  if ('problem' in parsed) throw parsed.problem
  return parsed.value
}

async function textOf(file?: string): Promise<string> {
  // Node's TextDecoder gives two bytes a character, even for ASCII.
  const decoder = new StringDecoder()
  let [text, opening] = ['', '']
  for await (const chunk of chunksOf(file, INPUT_LIMIT)) {
    const piece = decoder.write(chunk)
    text += piece
    opening ||= piece.trimStart().slice(0, 1)
    if (text.length > HEAD_CHARACTERS && opening && opening !== '{') {
      throw new InputError('inputIsNoScenario')
    }
  }
  return (text + decoder.end()).replace(/^\ufeff/, '')
}

/** One at a time, because a large input has more lines than an array can hold. */
function* linesOf<Value>(text: string, convert: (json: unknown) => Value): Generator<Found<Value>> {
  let lineNumber = 0
  for (const [line] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    lineNumber++
    if (line.trim() !== '') yield { lineNumber, read: () => convert(valueOf(parseJson(line.trim()))) }
  }
}

/** Lets go of the value as it is read, so that a large scenario can leave memory. */
function only<Value>(value: Value): Array<Found<Value>> {
  const held = [value]
  return [{ read: held.pop.bind(held) as () => Value }]
}

/** One scenario over many lines, or one on each. A first or last line that closes what it opens means the latter. */
export async function scenariosIn<Value>(
  file: string | undefined,
  convert: (json: unknown) => Value,
): Promise<Iterable<Found<Value>>> {
  const text = await textOf(file)
  const trimmed = text.trim()
  if (trimmed === '') throw new InputError('noScenarioGiven')
  const whole = parseJson(text)
  const first = /^[^\r\n]*/.exec(trimmed)![0]
  const last = trimmed.slice(Math.max(trimmed.lastIndexOf('\n'), trimmed.lastIndexOf('\r')) + 1)
  const isClosed = (line: string): boolean => line.startsWith('{') && line.endsWith('}')
  if ('problem' in whole && [first.trim(), last.trim()].some(isClosed)) return linesOf(text, convert)
  return only(convert(valueOf(whole)))
}

import { constants } from 'node:buffer'
import { InputError } from '../core/model/errors'
import { chunksOf } from './io'

/** One scenario is parsed as one string, and Node has none longer than this. docs/limits.md states it. */
const INPUT_LIMIT = { name: 'scenarioInput', max: constants.MAX_STRING_LENGTH } as const
/** Input that is longer than this must open as a scenario does. JSON.parse has better words for the rest. */
const HEAD_CHARACTERS = 2 ** 20

export interface Found {
  /** What a message about it starts with. */
  where: string
  parsed: { value: unknown } | { problem: string }
}

function parseJson(text: string): Found['parsed'] {
  try {
    return { value: JSON.parse(text) }
  } catch (error) {
    // The message quotes the input, whose control characters must not reach the terminal.
    return { problem: `Not valid JSON: ${(error as Error).message.replace(/\p{Cc}/gu, ' ')}` }
  }
}

async function textOf(file?: string): Promise<string> {
  const decoder = new TextDecoder()
  let [text, opening] = ['', '']
  for await (const chunk of chunksOf(file, INPUT_LIMIT)) {
    const piece = decoder.decode(chunk, { stream: true })
    text += piece
    opening ||= piece.trimStart().slice(0, 1)
    if (text.length > HEAD_CHARACTERS && opening && opening !== '{') {
      throw new InputError('The input is not a scenario, which is JSON and starts with "{".')
    }
  }
  return text + decoder.decode()
}

/** One at a time, because a large input has more lines than an array can hold. */
function* linesOf(text: string): Generator<{ line: string; where: string }> {
  let number = 0
  for (const [line] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    number++
    if (line.trim() !== '') yield { line: line.trim(), where: `line ${number}: ` }
  }
}

/** One scenario over many lines, or one on each. A first or last line that closes what it opens means the latter. */
export async function* scenariosIn(file?: string): AsyncGenerator<Found> {
  const text = await textOf(file)
  const trimmed = text.trim()
  if (trimmed === '') throw new InputError('The input is empty. Give a scenario as JSON, or one on each line.')
  const whole = parseJson(text)
  const first = /^[^\r\n]*/.exec(trimmed)![0]
  const last = trimmed.slice(Math.max(trimmed.lastIndexOf('\n'), trimmed.lastIndexOf('\r')) + 1)
  const isClosed = (line: string): boolean => line.startsWith('{') && line.endsWith('}')
  if (!('problem' in whole && [first.trim(), last.trim()].some(isClosed))) return yield { where: '', parsed: whole }
  for (const { line, where } of linesOf(text)) yield { where, parsed: parseJson(line) }
}

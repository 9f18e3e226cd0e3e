// The words of a command as people paste it: from a terminal, a script, a chat or a web page.
import { parse } from 'shell-quote'
import { InputError } from '../../core/model/errors'

/** Stands before and after the name of what a shell or a template would have filled in. No word can hold it. */
export const UNKNOWN = '\uffff'

/** A backslash, or the caret and backtick that Windows has for it. */
const CONTINUATION = /(?:\\|\s[\^`])\s*$/
/** A shell prints these before the later lines of a command. */
const LATER_PROMPT = /^\s*(?:d?quote)?>{1,2}(?:\s|$|(?=--))/
const OPTION_START = /^\s*["']?(?:(?:--|[–—]-?)[a-z]|-c\s)/
const SETTING_START = /^\s*["']?spark\.[\w.-]+=/
const COMMENT = /^\s*#/
/** A command substitution, a template's field, or a manual's placeholder. */
const FILLED_IN = /\$\((?:[^()]|\([^()]*\))*\)|`[^`\n]*`|\$?\{\{[^{}]*\}\}|<[a-z][\w .-]*>|%[A-Z_]+%/g
const QUOTED_OR_ESCAPED = /\$'(?:\\.|[^\\'])*'|'[^']*'|"(?:\\.|[^\\"])*"|\\.|(?<=^|\s)#[^\n]*/gs
const MAX_QUOTED_LINES = 100

/** Undoes what word processors and blogs do to quotes, dashes and spaces. */
const plain = (line: string): string =>
  line
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[\u00a0\u202f\u3000]/g, ' ')
    .replace(/[\u200b\ufeff\uffff]/g, '')
    .replace(/(?<=^|\s)[–—]-?(?=[a-z]{2})/g, '--')
    .replace(/(?<=^|\s)[–—](?=[a-z]\s)/g, '-')

const isInQuotes = (text: string): boolean => /["']/.test(text.replace(QUOTED_OR_ESCAPED, ''))

interface Command {
  text: string
  lineCount: number
}

/** Joins the lines of the command that begins as `opening`, on the line `at`. */
export function commandAt(lines: readonly string[], at: number, opening: string): Command {
  let [text, last, end] = ['', plain(opening), at + 1]
  for (let next = end, quotedCount = 0; next < lines.length; next++) {
    const line = plain(lines[next]).replace(LATER_PROMPT, '')
    if (isInQuotes(last)) {
      if (++quotedCount > MAX_QUOTED_LINES) break
      last += `\n${line}`
    } else if (line.trim() === '' || COMMENT.test(line)) continue
    // Backslashes get lost in a copy, and a narrow window breaks a line anywhere.
    else if (CONTINUATION.test(last) || OPTION_START.test(line) || wantsValue(last, line)) {
      text += `${last.replace(CONTINUATION, '')}\n`
      last = line
    } else break
    end = next + 1
  }
  return { text: text + last.replace(CONTINUATION, ''), lineCount: end - at }
}

function wantsValue(last: string, line: string): boolean {
  return /\s(--conf|-c)\s*$/.test(` ${last}`)
    ? SETTING_START.test(line)
    : /(^|\s)--[a-z-]+\s*$/.test(last) && !/^\s*spark\./.test(line)
}

/** The words up to the first pipe or other end of the command. An error quotes nothing, for a command can hold secrets. */
export function wordsOf(text: string): string[] {
  const unclosed = new InputError('commandUnclosed', { lineNumber: 1 })
  if (isInQuotes(text)) throw unclosed
  // A backslash between spaces is what is left of a line end.
  const joined = text
    .replace(FILLED_IN, (field) => UNKNOWN + field.replace(/\W/g, '') + UNKNOWN)
    .replace(/ \\[ \t]+/g, ' ')
  let entries
  try {
    entries = parse(joined, (name) => (name === '' ? undefined : UNKNOWN + name + UNKNOWN))
  } catch {
    throw unclosed
  }
  const words: string[] = []
  for (const entry of entries) {
    if (typeof entry === 'string') words.push(entry)
    else if ('pattern' in entry) words.push(entry.pattern)
    else if ('op' in entry) break
  }
  return words
}

// What a terminal, a log or a web page puts around the lines that matter.

// eslint-disable-next-line no-control-regex -- colours and cursor moves begin with ESC
const TERMINAL_CODES = /\x1b\[[\d;?]*[a-z]/gi
/** A blog prints two hyphens as an en dash, and three as an em dash. */
const TYPESET_MODE = /^(?:\d\S*\s+){0,2}[-–—dl][-rwxsStT]{0,9}[–—][-–—rwxsStT]{0,9}/

export function cleaned(line: string): string {
  return line
    .replace(TERMINAL_CODES, '')
    .trim()
    .replace(TYPESET_MODE, (mode) => mode.replaceAll('–', '--').replaceAll('—', '---'))
}

export const LOG_LINE =
  /^\[?[\d/-]{8,10}[\sT][\d:,.]{8,15}Z?\]?\s+(\[[^\]]*\]\s+)?(TRACE|DEBUG|INFO|WARN(ING)?|ERROR|FATAL)\b|^SLF4J: /

/** `$ `, `ana@host:~$ `, `[ana@host data]# `, `bash-5.1$ ` and the like, perhaps after the name of an environment. */
export const PROMPT = /^(?:\(\S{1,40}\)\s)?(?:[$%❯]|(?:\[?[\w.-]{1,60}@|\w{0,4}sh-\d)[^$#%]{0,300}[$#%])(?:\s|$)/

export const CODE_FENCE = /^```\w*$/

const WORD = /(?:'[^']*'|"[^"]*"|\\.|[^\s'"\\])+/g

/** The words of a command, without their quotes, as far as a pipe or a redirection. */
export function wordsOf(command: string): string[] {
  const words = command.match(WORD) ?? []
  const end = words.findIndex((word) => /^(\d?>|[|;&#])/.test(word))
  return (end < 0 ? words : words.slice(0, end)).map((word) =>
    word
      // A blog prints one hyphen or two as a dash.
      .replace(/^[–—](?=\w)/, '-')
      .replace(/'([^']*)'|"([^"]*)"|\\(.)/g, (_, single, double, escaped) => single ?? double ?? escaped),
  )
}

/** Where a password, a key or a signature may begin. */
const SECRET =
  /(?<=:\/\/)[^/\s:]*:(?!\d*(?:[/\s]|$))|\?\w+=|secret|passw|token|credential|signature|key\s*[=:]|\bA[KS]IA[A-Z\d]{8}/i
const MAX_QUOTED_CHARACTERS = 300

/** The start of a line, to be shown to the user. */
export function quoted(text: string): string {
  const secretAt = text.slice(0, 4 * MAX_QUOTED_CHARACTERS).search(SECRET)
  return (secretAt < 0 ? text : `${text.slice(0, secretAt)}…`).slice(0, MAX_QUOTED_CHARACTERS)
}

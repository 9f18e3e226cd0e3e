// Plain text for a terminal or a log. Every line passes through here, so none of the user's text can drive the terminal.
import { visible } from '../../wording/visible'

const INDENT = '  '
const MAX_WIDTH = 100
const MIN_WIDTH = 40

/** Breaks a text at its spaces. A word that is too long, such as a path, stays whole. */
export function paragraph(text: string, bullet = '', indent = INDENT): string[] {
  const width = Math.max(MIN_WIDTH, Math.min(process.stdout.columns || MAX_WIDTH, MAX_WIDTH))
  const room = width - indent.length - bullet.length
  const lines = visible(text).match(new RegExp(`\\S.{0,${room - 1}}(?!\\S)|\\S+`, 'gs')) ?? []
  return lines.map((line, at) => indent + (at === 0 ? bullet : ' '.repeat(bullet.length)) + line.trimEnd())
}

/** A line that must not be broken, such as code. */
export const verbatim = (text: string, indent = INDENT): string => indent + visible(text)

export const section = (heading: string, lines: string[]): string[] =>
  lines.length > 0 ? ['', verbatim(heading, ''), ...lines] : []

const BAR_WIDTH = 30

export function bars(rows: Array<{ label: string; count: number; countText: string }>): string[] {
  const labelWidth = Math.max(...rows.map(({ label }) => label.length))
  const most = Math.max(...rows.map(({ count }) => count))
  return rows.map(({ label, count, countText }) => {
    const bar = '█'.repeat(Math.ceil((count / most) * BAR_WIDTH))
    return verbatim([label.padStart(labelWidth), bar, countText].join(' '))
  })
}

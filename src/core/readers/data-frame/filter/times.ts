// The texts that Spark's DateTimeUtils takes for dates and timestamps. A time is in microseconds, in the session's
// time zone. `null` is a malformed text, and `undefined` one whose meaning depends on that zone or on today's date.
import type { Release } from '../../../model/scenario'

const DATE = /^\+?(\d{4})(?:-(\d\d?)(?:-(\d\d?)([ T].*)?)?)?$/s
const TIME = /^[ T](\d\d?)(?::(\d\d?)(?::(\d\d?)(?:\.(\d*))?(\s*[-+A-Z].*)?)?)?$/s
const UNMODELLED = /^(epoch|now|today|yesterday|tomorrow)$|^(-\d{4,7}|\+?\d{5,7}(?=-))(-\d\d?){0,2}([ T]|$)/i

export function parseDate(text: string, release: Release): bigint | null | undefined {
  const match = DATE.exec(text)
  if (!match) return release !== '2.4' && UNMODELLED.test(text) ? undefined : null
  const [year, month, day] = match.slice(1, 4).map((digits) => Number(digits ?? 1))
  const date = new Date(0)
  date.setUTCFullYear(year, month - 1, day)
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? BigInt(date.getTime()) * 1000n : null
}

export function parseTimestamp(text: string, release: Release): bigint | null | undefined {
  if (/^T?\d\d?:\d/.test(text)) return undefined
  const [date, time] = [parseDate(text, release), DATE.exec(text)?.[4]]
  if (typeof date !== 'bigint' || time === undefined) return date
  const match = TIME.exec(time)
  if (!match) return null
  if (match[5] !== undefined) return undefined
  const [hour, minute, second] = match.slice(1, 4).map((digits) => Number(digits ?? 0))
  if (hour > 23 || minute > 59 || second > 59) return null
  const micros = Number((match[4] ?? '').padEnd(6, '0').slice(0, 6))
  return date + BigInt(((hour * 60 + minute) * 60 + second) * 1e6 + micros)
}

export function timestampText(time: bigint): string {
  const micros = ((time % 1_000_000n) + 1_000_000n) % 1_000_000n
  const seconds = new Date(Number((time - micros) / 1000n)).toISOString().slice(0, 19).replace('T', ' ')
  return seconds + `.${String(micros).padStart(6, '0')}`.replace(/\.?0*$/, '')
}

export const dateText = (time: bigint): string => timestampText(time).slice(0, 10)

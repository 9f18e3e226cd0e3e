import { InputError } from './errors'

const UNITS = ['B', 'KiB', 'MiB', 'GiB', 'TiB', 'PiB']
const numberFormat = new Intl.NumberFormat('en-US', { maximumFractionDigits: 3 })

export function formatCount(count: number): string {
  // A slider's step formats hundreds of these, and Intl is slow.
  return Number.isSafeInteger(count) ? String(count).replace(/\B(?=(\d{3})+$)/g, ',') : numberFormat.format(count)
}

const powerOf = (bytes: number): number => UNITS.findLastIndex((_, power) => power === 0 || bytes >= 1024 ** power)

/** Three digits or so, for reading. */
export function formatSize(bytes: number): string {
  const power = powerOf(bytes)
  const amount = bytes / 1024 ** power
  return `${formatCount(Number(amount.toFixed(amount < 10 ? 2 : amount < 100 ? 1 : 0)))} ${UNITS[power]}`
}

/** In the largest unit that loses nothing, so that `parseSize` gives the same number back. */
export function formatExactSize(bytes: number): string {
  const power = UNITS.findLastIndex(
    (_, at) => at === 0 || (at <= powerOf(bytes) && (bytes * (at === powerOf(bytes) ? 8 : 1)) % 1024 ** at === 0),
  )
  return `${formatCount(bytes / 1024 ** power)} ${UNITS[power]}`
}

/** Digits may be grouped in threes. A comma that groups nothing is a decimal comma. */
function parseAmount(written: string): number {
  if (/^0x[\da-f]+$/.test(written)) return Number(written)
  const ungrouped = /^[1-9]\d{0,2}([,_' ]\d{3})+(\.\d+)?$/.test(written)
    ? written.replace(/[,_' ]/g, '')
    : /^[1-9]\d{0,2}(\.\d{3}){2,}$/.test(written)
      ? written.replaceAll('.', '')
      : written.replace(',', '.')
  return /^(\d+\.?\d*|\.\d+)(e\+?\d+)?$/.test(ungrouped) ? Number(ungrouped) : NaN
}

/** 1.000 is one to some and a thousand to others. */
const isPlainlyWhole = (amount: number, written: string): boolean => !(amount % 1 > 0) && !/^\d+\.\d{3}$/.test(written)

const tidy = (text: string): string => text.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ')

function inRange(value: number, typed: string, min: number, max: number, unit: 'bytes' | 'count'): number {
  if (value < min) throw new InputError('numberTooSmall', { text: typed.trim(), min, unit })
  if (value > max) throw new InputError('numberTooLarge', { text: typed.trim(), max, unit })
  return value
}

const MAX_TEXT_LENGTH = 100

/** Takes `64`, `128m`, `1.5 GiB`, `1,024` or `0x8000000`. Units count in 1,024s whether or not they have an i, as Spark's do. */
export function parseSize(text: string, min = 1): number {
  if (text.trim() === '') throw new InputError('sizeMissing')
  const [, sign, written = '', unit] =
    /^([+-]?)(0x[\da-f]+|.*?) ?(?:([kmgtp])(?:i?b?|(?:ilo|ega|iga|era|eta|[ie]bi)bytes?)|b|bytes?)?$/.exec(
      text.length > MAX_TEXT_LENGTH ? '' : tidy(text),
    ) ?? []
  const amount = parseAmount(written)
  if (Number.isNaN(amount)) throw new InputError('notASize', { text: text.trim().slice(0, MAX_TEXT_LENGTH) })
  if (!unit && !isPlainlyWhole(amount, written)) {
    throw new InputError('notWholeBytes', { text: text.trim() })
  }
  const bytes = Math.round(amount * 1024 ** (unit ? 'kmgtp'.indexOf(unit) + 1 : 0))
  return inRange(sign === '-' ? -bytes : bytes, text, min, Number.MAX_SAFE_INTEGER, 'bytes')
}

export function parseCount(text: string, min = 1, max = 2 ** 31 - 1): number {
  if (text.trim() === '') throw new InputError('countMissing')
  const [, sign, written] = /^([+-]?)(.*)$/.exec(tidy(text))!
  const count = parseAmount(written)
  if (Number.isNaN(count) || !isPlainlyWhole(count, written)) {
    throw new InputError('notACount', { text: text.trim().slice(0, MAX_TEXT_LENGTH) })
  }
  return inRange(sign === '-' ? -count : count, text, min, max, 'count')
}

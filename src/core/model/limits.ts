import { InputError } from './errors'
import { formatCount } from './sizes'

/** Past these, Splitscope refuses at once. docs/limits.md lists them. */
export const LIMITS = {
  /** Offsets are doubles, which count exactly up to here. */
  inputBytes: { most: 2 ** 53 - 1, of: 'bytes in one input' },
  files: { most: 2_000_000, of: 'files' },
  nesting: { most: 1000, of: 'levels of folders' },
  bytesPerChecksum: { most: 64 * 2 ** 20, of: 'bytes for one sum of a .crc file' },
  reportedSplits: { most: 2_000_000, of: 'splits in one report' },
} as const

export interface Limit {
  most: number
  of: string
}

export function checkLimit({ most, of }: Limit, amount: number): void {
  if (amount <= most) return
  throw new InputError(`The limit is ${formatCount(most)} ${of}, and this has ${formatCount(amount)}.`)
}

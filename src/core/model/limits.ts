import { InputError } from './errors'

/** Past these, Splitscope refuses at once. docs/limits.md lists them. */
export const LIMITS = {
  /** Offsets are doubles, which count exactly up to here. */
  inputBytes: { name: 'inputBytes', max: 2 ** 53 - 1 },
  files: { name: 'files', max: 2_000_000 },
  nesting: { name: 'nesting', max: 1000 },
  bytesPerChecksum: { name: 'bytesPerChecksum', max: 64 * 2 ** 20 },
  reportedSplits: { name: 'reportedSplits', max: 2_000_000 },
} as const

/** src/wording/refusals/limits.ts has a sentence for each. */
export type LimitName =
  | 'inputBytes'
  | 'files'
  | 'nesting'
  | 'bytesPerChecksum'
  | 'reportedSplits'
  | 'pathArgument'
  | 'paths'
  | 'globPart'
  | 'globExpansions'
  | 'listingSteps'
  | 'codecBuffer'
  | 'bzip2Block'
  | 'placedPieces'
  | 'stepPartitions'
  | 'outputParts'
  | 'outputBytes'
  | 'listingBytes'
  | 'listingLine'
  | 'listingBlocks'
  | 'listingFolders'
  | 'configuration'
  | 'linkLength'
  | 'linkFiles'
  | 'linkContent'
  | 'linkJson'
  | 'scenarioFiles'
  | 'scenarioContent'
  | 'scenarioJson'
  | 'exportedSplits'
  | 'scenarioInput'
  | 'pathLength'
  | 'typedBytes'
  | 'generatedFiles'
  | 'generatedBytes'
  | 'generatedDownload'
  | 'workspaceIndex'

export interface Limit {
  name: LimitName
  max: number
}

/** There is no `amount` where the work stopped at the limit, before the whole was known. */
export function pastLimit({ name, max }: Limit, amount?: number): InputError<'pastLimit'> {
  return new InputError('pastLimit', { name, max, amount })
}

export function checkLimit(limit: Limit, amount: number): void {
  if (!(amount <= limit.max)) throw pastLimit(limit, amount)
}

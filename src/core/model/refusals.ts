import type { Limit } from './limits'

/** What is wrong with one field of a scenario. */
export type FieldProblem =
  | { code: 'range'; min: number; max: number }
  | { code: 'unknownField' | 'oneOf'; names: readonly string[] }
  | { code: 'required' | 'object' | 'string' | 'list' | 'hosts' | 'uri' | 'base64' | 'pair' | 'version' }
  | { code: 'oneContent' | 'truncatedBase64' | 'needsSize' | 'outsideSizeRange' }
  | { code: 'layoutNeedsSize' | 'layoutOutsideFile' | 'stepArguments' }
  | { code: 'tooLong'; max: number }

export interface ModelRefusals {
  pastLimit: Limit & { amount?: number }
  sizeMissing: undefined
  notASize: { text: string }
  notWholeBytes: { text: string }
  countMissing: undefined
  notACount: { text: string }
  numberTooSmall: { text: string; min: number; unit: 'bytes' | 'count' }
  numberTooLarge: { text: string; max: number; unit: 'bytes' | 'count' }
  incompleteEscape: { escape: string }
  loneSurrogate: undefined
  scenarioNotAnObject: undefined
  invalidScenarioField: { field: string; problem: FieldProblem }
}

declare module './errors' {
  interface Refusals extends ModelRefusals {}
}

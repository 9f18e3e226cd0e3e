import { pastLimit } from '../model/limits'

/** docs/paths.md lists these. */
export const PATH_LIMITS = {
  text: { name: 'pathArgument', max: 2_000_000 },
  paths: { name: 'paths', max: 100_000 },
  glob: { name: 'globPart', max: 100_000 },
  expansions: { name: 'globExpansions', max: 10_000 },
  steps: { name: 'listingSteps', max: 100_000_000 },
} as const

/** Bounds the work of one listing, where many patterns meet many names. */
export class Budget {
  private spent = 0

  constructor(private readonly max: number = PATH_LIMITS.steps.max) {}

  spend(steps: number): void {
    this.spent += steps
    if (this.spent > this.max) throw pastLimit({ ...PATH_LIMITS.steps, max: this.max })
  }
}

import { InputError } from '../model/errors'
import { formatCount } from '../model/sizes'

/** docs/paths.md lists these. */
export const PATH_LIMITS = {
  text: { most: 2_000_000, of: 'characters in a path argument' },
  paths: { most: 100_000, of: 'comma-separated paths' },
  glob: { most: 100_000, of: 'characters in one part of a glob' },
  expansions: { most: 10_000, of: 'paths from the braces of one glob' },
  steps: { most: 100_000_000, of: 'steps to match and list one path argument' },
} as const

/** Bounds the work of one listing, where many patterns meet many names. */
export class Budget {
  private spent = 0

  constructor(private readonly most: number = PATH_LIMITS.steps.most) {}

  spend(steps: number): void {
    this.spent += steps
    if (this.spent <= this.most) return
    throw new InputError(
      `The limit is ${formatCount(this.most)} ${PATH_LIMITS.steps.of}. Use fewer or simpler patterns.`,
    )
  }
}

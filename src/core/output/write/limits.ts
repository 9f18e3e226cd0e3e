import { InputError } from '../../model/errors'

/** Of the tasks after a step, and of splits where each must be visited. docs/saving.md states it. */
export const MAX_PLANNED = 1_000_000

export function checkCount(count: number): void {
  if (count > MAX_PLANNED) throw new InputError('tooManyToPlan', { count, max: MAX_PLANNED })
}

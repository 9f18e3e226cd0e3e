import { InputError } from '../../core/model/errors'
import type { Outcome } from '../../worker/protocol'
import { visible } from './text'

/** The cause to show, if the work was refused. */
export async function refusalOf(work: () => Promise<Outcome<unknown>> | void): Promise<string | undefined> {
  try {
    const outcome = await work()
    return outcome?.kind === 'failed' ? visible(outcome.failure.message) : undefined
  } catch (error) {
    if (error instanceof InputError) return visible(error.message)
    throw error
  }
}

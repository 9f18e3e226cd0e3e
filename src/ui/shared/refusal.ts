import { InputError } from '../../core/model/errors'
import { errorText, failureText } from '../../wording/failures'
import type { Outcome } from '../../worker/protocol'
import { visible } from './text'

/** The cause to show, if the work was refused. */
export async function refusalOf(work: () => Promise<Outcome<unknown>> | void): Promise<string | undefined> {
  try {
    const outcome = await work()
    return outcome?.kind === 'failed' ? visible(failureText(outcome.failure)) : undefined
  } catch (error) {
    if (error instanceof InputError) return visible(errorText(error))
    throw error
  }
}

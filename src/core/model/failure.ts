import { InputError, SparkError, type Refusal } from './errors'

/** An error as plain data. `spark`: what Spark would throw, in its words. `input`: a refusal of ours. `fault`: a bug, or code that could not be loaded. */
export type Failure =
  | { kind: 'spark'; message: string; javaClass: string; reason?: unknown; refusal?: undefined }
  | { kind: 'input'; refusal: Refusal; javaClass?: undefined; reason?: undefined }
  | {
      kind: 'fault'
      message: string
      code?: 'loadFailed'
      javaClass?: undefined
      reason?: undefined
      refusal?: undefined
    }

export function failureOf(error: unknown): Failure {
  if (error instanceof SparkError) {
    return { kind: 'spark', message: error.message, javaClass: error.javaClass, reason: error.reason }
  }
  if (error instanceof InputError) return { kind: 'input', refusal: error.refusal }
  const isLoadFailure = error instanceof Error && error.name === 'LoadError'
  return { kind: 'fault', message: String(error), code: isLoadFailure ? 'loadFailed' : undefined }
}

import { InputError, SparkError, type Refusal } from './errors'

/** An error as plain data. `spark`: what Spark would throw, in its words. `input`: a refusal of ours. `fault`: a bug. */
export type Failure =
  | { kind: 'spark'; message: string; javaClass: string; reason?: unknown; refusal?: undefined }
  | { kind: 'input'; refusal: Refusal; javaClass?: undefined; reason?: undefined }
  | { kind: 'fault'; message: string; javaClass?: undefined; reason?: undefined; refusal?: undefined }

export function failureOf(error: unknown): Failure {
  if (error instanceof SparkError) {
    return { kind: 'spark', message: error.message, javaClass: error.javaClass, reason: error.reason }
  }
  return error instanceof InputError
    ? { kind: 'input', refusal: error.refusal }
    : { kind: 'fault', message: String(error) }
}

import { InputError, SparkError } from '../core/model/errors'
import type { Failure } from './protocol'

export function failureOf(error: unknown): Failure {
  if (error instanceof SparkError) {
    return { kind: 'spark', message: error.message, javaClass: error.javaClass, reason: error.reason }
  }
  return error instanceof InputError
    ? { kind: 'input', message: error.message }
    : { kind: 'fault', message: String(error) }
}

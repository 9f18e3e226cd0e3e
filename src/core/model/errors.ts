/** An exception that Spark would throw. It is an answer, not a fault: `message` holds Spark's own words. */
export class SparkError<Reason = unknown> extends Error {
  constructor(
    readonly javaClass: string,
    message: string,
    /** The cause as data, from which the screen words an explanation. */
    readonly reason?: Reason,
  ) {
    super(message)
  }
}

/** Input that Splitscope cannot take. The message names the cause and, where there is one, the remedy. */
export class InputError extends Error {}

/** Spark's error or Splitscope's refusal, as against a fault. */
export function isRefusal(error: unknown): error is SparkError | InputError {
  return error instanceof SparkError || error instanceof InputError
}

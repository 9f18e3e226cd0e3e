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

/** The values of each of Splitscope's refusals, by its code. Each area adds its own, in a file named refusals.ts. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- the areas fill it
export interface Refusals {}

export type Refusal = { [Code in keyof Refusals]: { code: Code; values: Refusals[Code] } }[keyof Refusals]

/** Input that Splitscope cannot take. src/wording/refusals/ has the sentence for each code. */
export class InputError<Code extends keyof Refusals = keyof Refusals> extends Error {
  readonly refusal: Refusal

  constructor(code: Code, ...[values]: Refusals[Code] extends undefined ? [] : [Refusals[Code]]) {
    super()
    this.refusal = { code, values } as Refusal
  }
}

/** Spark's error or Splitscope's refusal, as against a fault. */
export function isRefusal(error: unknown): error is SparkError | InputError {
  return error instanceof SparkError || error instanceof InputError
}

/** A sentence for every code, so that the compiler names the one that is missing. */
export type Sentences<Values> = { [Code in keyof Values]: (values: Values[Code]) => string }

import { plural } from '@lingui/core/macro'

/** How the values in a sentence are set apart. The screen styles them, and the command line prints them as they are. */
export interface Marks {
  /** The user's name for a file or a column. */
  name(text: string): string
  /** The user's path, which can be long. */
  path(text: string): string
  code(text: string): string
  /** Must not be divided between two lines. */
  unbroken(text: string): string
  /** A partition's number. */
  partition(partition: number): string
  /** A sentence of lesser weight. */
  aside(sentence: string): string
}

export interface Words {
  /** A short sentence, with its full stop. */
  title: string
  /** Whole sentences. A false value stands for one that does not apply. */
  body?: Array<string | false | undefined>
}

/** Words for every code, so that the compiler names the one that is missing. */
export type Wording<Values> = { [Code in keyof Values]: (values: Values[Code], mark: Marks) => Words }

/** Follows a sentence about the first of `count` files. */
export function sameForOthers(count: number): string | false {
  const otherCount = count - 1
  return (
    otherCount > 0 &&
    plural(otherCount, { one: 'The same goes for # other file.', other: 'The same goes for # other files.' })
  )
}

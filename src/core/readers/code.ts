import type { ReadCall } from '../model/scenario'
import type { Conf } from '../model/settings/conf'
import type { Input } from '../splits/input'

export type Entry = readonly [key: string, text: string]

/** Writes a string literal of the language at hand. */
export type Quote = (text: string) => string

/** A reader's part in the code that makes the same plan on real Spark. */
export interface ReaderCode {
  /** The variable that holds what was read. */
  variable: string
  /** The expression for its RDD. */
  rdd: string
  usesSparkContext: boolean
  /** Whether its plan depends on the files' block sizes. */
  usesBlockSize: boolean
  /** Whether it matters that a path names a folder, so that no glob of the folder's entries may stand in for it. */
  needsFolder?(input: Input): boolean
  /** The arguments besides the path that the call must spell out. */
  argumentsOf(conf: Conf): Omit<ReadCall, 'api' | 'path'>
  python(call: ReadCall, quote: Quote): string
  scala(call: ReadCall, quote: Quote): string
  /** The calls that turn its RDD into one of strings, where it is not that already. */
  toText?: Record<'python' | 'scala', string>
  scalaImports?: string[]
}

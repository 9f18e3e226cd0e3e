import type { Release } from '../scenario'

/** One row of the table of settings. */
export interface Setting<Value = unknown> {
  key: string
  /** Deprecated names that still set it. */
  oldKeys?: readonly string[]
  /** The first step that it changes. What earlier steps found is kept when it moves. */
  step: 'list' | 'split' | 'read' | 'save'
  /** Whether only the readers that list it use it. */
  isPerReader?: boolean
  /** Releases that do not know it, and so keep the default. */
  unknownIn?: readonly Release[]
  byDefault: Value
  /** Releases whose default differs. */
  defaultIn?: Partial<Record<Release, Value>>
  /** The text without the parts that change nothing here and may be private. Only this is shared. */
  redact?(text: string): string
  /** Reads the text as Spark or Hadoop does, and throws their error where they would. */
  parse(text: string, row: Setting<Value>, release: Release): Value
}

/** The values with which an option or setting changes nothing. `null` where there is none. */
export type HarmlessValues = RegExp | null

/** Every option that Spark knows for one format, each in one list. check-options.ts acts on them. */
export interface FormatOptions {
  modelled: readonly string[]
  /** These change neither partitions nor rows. */
  harmless: readonly string[]
  /** These change partitions or rows in ways that Splitscope does not follow, and so are refused. */
  unmodelled: Record<string, HarmlessValues>
  /** The SQL and Hadoop settings that are refused for the same reason. */
  unmodelledSettings: Record<string, HarmlessValues>
}

export const FALSE = /^false$/i
export const TRUE = /^true$/i
export const UTF_8 = /^utf-?8$/i

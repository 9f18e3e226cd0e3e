import type { Parsed } from './settings/keep-modelled'

/** One row of the table of configuration formats. */
export interface SettingsFormat {
  /** The command or file that makes it. */
  name: string
  /** How many lines from `at` on are one configuration of this format, or 0 if none starts there. */
  extent(lines: readonly string[], at: number): number
  /** Takes just those lines, and numbers them from 1. */
  parse(lines: string[]): Parsed
}

/** A configuration of a paste, with the line numbers of its text. */
export interface Configuration extends Parsed {
  format: string
  /** Which of the paste's texts holds it. */
  source: number
  /** That text's name, where there are several. */
  fileName?: string
}

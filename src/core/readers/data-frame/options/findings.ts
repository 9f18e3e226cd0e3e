import { finding, type Finding } from '../../../model/finding'
import type { Setup } from '../../../model/scenario'
import { choiceOf } from '../../traits'
import type { FormatOptions } from './format-options'
import { withFileOptions } from './text'

export interface OptionFindings {
  /** An option of another format's, or a misspelt one. */
  ignoredOption: { option: string; reader: string }
}

declare module '../../../model/finding' {
  interface Findings extends OptionFindings {}
}

export function ignoredOptions({ read }: Setup, own: FormatOptions): Finding[] {
  const { modelled, harmless, unmodelled } = withFileOptions(own)
  const known = new Set([...modelled, ...harmless, ...Object.keys(unmodelled)].map((name) => name.toLowerCase()))
  // A name with a dot is one of Hadoop's settings, which Spark hands on.
  return Object.keys(read.options ?? {})
    .filter((option) => !known.has(option.toLowerCase()) && !option.includes('.'))
    .map((option) => finding('ignoredOption', 'warning', { option, reader: choiceOf(read).name }))
}

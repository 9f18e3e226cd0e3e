import type { CliRefusals } from '../../cli/refusals'
import type { Sentences } from './sentences'

export const CLI_SENTENCES: Sentences<CliRefusals> = {}

import type { OutputRefusals } from '../../core/output/refusals'
import type { Sentences } from './sentences'

export const OUTPUT_SENTENCES: Sentences<OutputRefusals> = {}

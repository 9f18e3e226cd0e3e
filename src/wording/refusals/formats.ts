import type { FormatsRefusals } from '../../core/formats/refusals'
import type { Sentences } from './sentences'

export const FORMATS_SENTENCES: Sentences<FormatsRefusals> = {}

import type { ImportersRefusals } from '../../importers/refusals'
import type { Sentences } from './sentences'

export const IMPORTERS_SENTENCES: Sentences<ImportersRefusals> = {}

import type { ReadersRefusals } from '../../core/readers/refusals'
import type { Sentences } from './sentences'

export const READERS_SENTENCES: Sentences<ReadersRefusals> = {}

import type { StoresRefusals } from '../../stores/refusals'
import type { Sentences } from './sentences'

export const STORES_SENTENCES: Sentences<StoresRefusals> = {}

import type { ModelRefusals } from '../../core/model/refusals'
import type { Sentences } from './sentences'

export const MODEL_SENTENCES: Sentences<ModelRefusals> = {}

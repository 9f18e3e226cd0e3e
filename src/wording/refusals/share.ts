import type { ShareRefusals } from '../../share/refusals'
import type { Sentences } from './sentences'

export const SHARE_SENTENCES: Sentences<ShareRefusals> = {}

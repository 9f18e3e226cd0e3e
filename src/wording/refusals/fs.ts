import type { FsRefusals } from '../../core/fs/refusals'
import type { Sentences } from './sentences'

export const FS_SENTENCES: Sentences<FsRefusals> = {}

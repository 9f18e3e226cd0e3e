import type { WorkerRefusals } from '../../worker/refusals'
import type { Sentences } from './sentences'

export const WORKER_SENTENCES: Sentences<WorkerRefusals> = {}

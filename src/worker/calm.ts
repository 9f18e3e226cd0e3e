// A moving slider cancels each question within a frame. Reads for those would only take the cores from the map.
import type { Job } from '../core/model/job'
import type { Input } from '../core/splits/input'
import type { QueryJob } from './jobs'

/** Up to this size, an input's pages all fit in the cache. */
const MOST_SMALL_BYTES = 16 * 2 ** 20

const halfCounted = new WeakSet<Input>()

export const isLarge = (input: Input): boolean => input.totalSize > MOST_SMALL_BYTES

/** Whether the input is large and its count has begun and not ended, so that most edges take a read. */
export const isHalfCounted = (input: Input): boolean => halfCounted.has(input)

export function noteCount(input: Input, isDone: boolean): void {
  if (isDone) halfCounted.delete(input)
  else if (isLarge(input)) halfCounted.add(input)
}

export const calm = (job: Job): Promise<void> => (job as QueryJob).untilRest()

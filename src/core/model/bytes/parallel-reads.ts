import type { Job } from '../job'

/** Chromium hands over a stream in 64 KiB steps, with a wait for each. This many at once take half the time. */
export const PARALLEL_READS = 8

/** Works on several items at once, begun in order. A failure stops the others, and is thrown once they have stopped. */
export async function inParallel<Item, Progress>(
  items: readonly Item[],
  job: Job<Progress>,
  work: (item: Item, job: Job<Progress>) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = []
  async function pace(): Promise<void> {
    await job.pace()
    if (failures.length > 0) throw failures[0]
  }
  let next = 0
  async function workThroughItems(): Promise<void> {
    try {
      while (next < items.length && failures.length === 0) await work(items[next++], { ...job, pace })
    } catch (error) {
      failures.push(error)
    }
  }
  await Promise.all(items.slice(0, PARALLEL_READS).map(workThroughItems))
  if (failures.length > 0) throw failures[0]
}

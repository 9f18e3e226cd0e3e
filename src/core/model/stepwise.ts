import type { Job } from './job'

/** Long work that stops at each `yield`, so that a caller who has other things to do can give way. */
export type Stepwise<Result> = Generator<void, Result, void>

/** How many names or files one step may go through. */
export const ITEMS_PER_STEP = 4096

export function atOnce<Result>(work: Stepwise<Result>): Result {
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
  }
}

export async function paced<Result>(work: Stepwise<Result>, job: Job): Promise<Result> {
  for (; ; await job.pace()) {
    const step = work.next()
    if (step.done) return step.value
  }
}

/** Work whose progress outlasts a cancelled job, and which several jobs may take forward in turns. */
export class SharedWork<Result> {
  result?: Result

  constructor(private readonly work: Stepwise<Result>) {}

  /** Gives the result once there is one. */
  advance(): Result | undefined {
    if (this.result !== undefined) return this.result
    const step = this.work.next()
    return step.done ? (this.result = step.value) : undefined
  }
}

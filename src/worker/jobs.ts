import type { Job } from '../core/model/job'

/** Long work gives way this often, which is the most that it can delay a slider's answer. */
const TURN_MS = 4
export const PROGRESS_GAP_MS = 200

export interface QueryJob<Progress = never> extends Job<Progress> {
  /** Await this before reads that the next slider step would waste. It throws once the job is cancelled. */
  untilRest(): Promise<void>
}

/** The questions that the worker is answering. They take turns. */
export class Jobs {
  private readonly running = new Map<number, { controller: AbortController; rest(): void }>()
  private turnStart = performance.now()
  private readonly waiting: Array<() => void> = []
  // A message is a macrotask that, unlike a timer, is neither clamped nor throttled in a background tab.
  private readonly turns = new MessageChannel()

  constructor() {
    this.turns.port1.onmessage = () => {
      this.turnStart = performance.now()
      this.waiting.shift()!()
    }
  }

  /** A new question gets a whole turn, however long ago the last one began. */
  start(id: number, isMoving: boolean, report: (value: unknown) => void): QueryJob<unknown> {
    const controller = new AbortController()
    const { signal } = controller
    const rested = new Promise<void>((rest) => {
      this.running.set(id, { controller, rest })
      if (!isMoving) rest()
    })
    this.turnStart = performance.now()
    let reportedAt = -Infinity
    return {
      signal,
      pace: async () => {
        if (performance.now() - this.turnStart > TURN_MS) await this.nextTurn()
        signal.throwIfAborted()
      },
      async untilRest() {
        await rested
        signal.throwIfAborted()
      },
      progress(value) {
        if (performance.now() - reportedAt < PROGRESS_GAP_MS) return
        reportedAt = performance.now()
        report(value)
      },
    }
  }

  cancel(id: number): void {
    const job = this.running.get(id)
    job?.controller.abort()
    job?.rest()
  }

  /** The page's scheduler says that the sliders have come to rest. */
  rest(): void {
    for (const job of this.running.values()) job.rest()
  }

  end(id: number): void {
    this.running.delete(id)
  }

  private nextTurn(): Promise<void> {
    return new Promise((resume) => {
      this.waiting.push(resume)
      this.turns.port2.postMessage(null)
    })
  }
}

import type { Clock } from './clock'

/** A clock that moves only when a test moves it. */
export class FakeClock implements Clock {
  private time = 0
  private readonly timers = new Set<{ at: number; run(): void }>()
  private frameCallbacks: Array<() => void> = []

  now(): number {
    return this.time
  }

  after(ms: number, run: () => void): () => void {
    const timer = { at: this.time + ms, run }
    this.timers.add(timer)
    return () => this.timers.delete(timer)
  }

  beforeNextFrame(run: () => void): void {
    this.frameCallbacks.push(run)
  }

  frame(): void {
    for (const run of this.frameCallbacks.splice(0)) run()
  }

  pass(ms: number): void {
    const end = this.time + ms
    for (;;) {
      const [next] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at)
      if (!next) break
      this.timers.delete(next)
      this.time = next.at
      next.run()
    }
    this.time = end
  }
}

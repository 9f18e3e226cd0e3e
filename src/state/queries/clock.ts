/** Time, as the scheduler sees it. Tests give it a clock that they move by hand. */
export interface Clock {
  now(): number
  /** Gives the function that cancels the timer. */
  after(ms: number, run: () => void): () => void
  beforeNextFrame(run: () => void): void
}

export const BROWSER_CLOCK: Clock = {
  now: () => performance.now(),
  after(ms, run) {
    const timer = setTimeout(run, ms)
    return () => clearTimeout(timer)
  },
  beforeNextFrame: (run) => void requestAnimationFrame(run),
}

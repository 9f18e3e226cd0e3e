/** What long work needs from whoever asked for it. */
export interface Job<Progress = never> {
  signal: AbortSignal
  /** Await this between pieces of work. It lets quicker questions through, and throws once the job is cancelled. */
  pace(): Promise<void>
  progress(value: Progress): void
}

/** For callers that have nothing else to do meanwhile, such as the command line. */
export const UNHURRIED: Job<unknown> = {
  signal: new AbortController().signal,
  pace: () => Promise.resolve(),
  progress: () => {},
}

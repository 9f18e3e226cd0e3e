import { ReadAhead, preloadIfSmall } from '../../../model/bytes/read-ahead'
import { SparkError } from '../../../model/errors'
import type { Job } from '../../../model/job'
import type { LineOptions } from '../line-options'
import type { Input, InputFile } from '../../../splits/input'

/** Opening a file or a split takes about as long as reading this much, and counts so against a budget. */
export const OPENING_COST = 2 ** 16
const REPORT_GAP = 2 ** 22

/** Of the files that have bytes, as they are stored. */
export interface Coverage {
  checkedBytes: number
  totalBytes: number
  /** Whether the pass has nothing left to read. */
  isDone: boolean
}

/** Where something was found. In a compressed file the offset counts expanded bytes. */
export interface Spot {
  file: number
  offset: number
  /** How many lines of the file come before it. */
  line: number
}

/** How often something was found, and where first. */
export interface Tally<First = Spot> {
  count: number
  first: First
}

/** After a piece of work: how many bytes it read, and how many of the file's are now checked. */
export type Advance = [cost: number, checkedBytes: number]

/** A long read that keeps its place, so that it can be cancelled, held to a budget and taken up again. */
export abstract class Pass<Found> {
  /** How many bytes have been read, with the cost of each opening. */
  spent = 0
  protected readonly coverage: Coverage = { checkedBytes: 0, totalBytes: 0, isDone: false }
  private readonly steps = this.readFiles()
  private readonly ahead: ReadAhead<InputFile>
  private reportAt = REPORT_GAP
  private failure?: unknown

  constructor(
    protected readonly input: Input,
    protected readonly format: LineOptions,
    protected readonly found: Found,
  ) {
    this.ahead = new ReadAhead(input.files, ({ node }) => preloadIfSmall(node.source))
    for (const { node } of input.files) if (node.source) this.coverage.totalBytes += node.size
  }

  /** Reads until `budget` bytes have been read in all, by this call and those before it, or until it has enough. */
  async run(budget: number, job: Job<Found & Coverage>, hasEnough?: () => boolean): Promise<Found & Coverage> {
    try {
      while (!this.coverage.isDone && this.spent < budget && !this.failure && !hasEnough?.()) {
        await job.pace()
        const step = await this.steps.next().catch((error: unknown) => void (this.failure = error))
        this.spent += step?.value ?? 0
        if (this.spent < this.reportAt) continue
        this.reportAt = this.spent + REPORT_GAP
        job.progress({ ...this.found, ...this.coverage })
      }
    } finally {
      this.ahead.release()
    }
    if (this.failure) throw this.failure
    return { ...this.found, ...this.coverage }
  }

  protected abstract read(file: number): AsyncGenerator<Advance>

  private async *readFiles(): AsyncGenerator<number, undefined> {
    const { coverage } = this
    for (const [file, { node }] of this.input.files.entries()) {
      if (!node.source || node.size === 0) continue
      this.ahead.reach(file)
      const before = coverage.checkedBytes
      try {
        for await (const [cost, checkedBytes] of this.read(file)) {
          coverage.checkedBytes = before + checkedBytes
          yield cost
        }
      } catch (error) {
        // What a task would throw is the count's to report. The rest of that file stays unchecked.
        if (!(error instanceof SparkError)) throw error
      }
      yield OPENING_COST
    }
    coverage.isDone = true
  }
}

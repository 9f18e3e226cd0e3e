import { SparkError } from '../../model/errors'
import type { Job } from '../../model/job'
import type { Owned, RecordPreview } from '../file-records'
import type { FileSplit } from '../file-access'
import type { StopLog } from '../stops'
import type { TextFormat } from './open-text'
import type { Line, LineSink } from './line-reader'
import type { Checkpoint } from './resume'

const MIN_CHECKPOINT_GAP = 2 ** 18
const MAX_CHECKPOINTS = 4096

/** What the plain reader finds in one split. A read that is cancelled keeps its place and can go on. */
export class SplitSummary implements LineSink {
  done = false
  /** What the task throws. The read is then done, and the other fields tell how far it came. */
  failure?: SparkError
  records = 0
  /** As many as the records, unless those are parsed into rows. */
  rows = 0
  /** Expanded bytes, for a compressed split. */
  fetchedBytes = 0
  lineBytes = 0
  /** How far the read has come in the file as stored. */
  private storedAt?: number
  firstRecord?: RecordPreview
  readonly owned: Owned
  readonly checkpoints: Checkpoint[] = []

  private reads?: AsyncGenerator<number>
  private job?: Job
  private fault?: unknown
  private nextCheckpoint: number
  private readonly checkpointGap: number

  constructor(
    private readonly split: FileSplit,
    private readonly format: TextFormat,
    private readonly stops?: StopLog,
    minGap = MIN_CHECKPOINT_GAP,
  ) {
    this.owned = { from: split.start, to: split.start }
    this.checkpointGap = Math.max(minGap, split.length / MAX_CHECKPOINTS)
    this.nextCheckpoint = split.file.codec ? Infinity : split.start + this.checkpointGap
  }

  line({ fate, key, start, textEnd, end, verdict }: Line): void {
    this.owned.to = end
    if (fate === 'discarded') return void (this.owned.from = end)
    this.lineBytes += end - start
    if (fate === 'tooLong') return
    this.records++
    this.rows += verdict?.rows ?? 1
    // A read from a checkpoint takes the header to lie behind it.
    if (this.rows === 0) return
    const isWhole = key > 0 && textEnd < end && end < this.split.start + this.split.length
    // The newer reader gives a record the key of the dropped lines before it, which is no drift.
    if (
      textEnd < this.nextCheckpoint ||
      !isWhole ||
      (this.format.lines?.recordReader.keysFromDroppedLines && key !== start)
    )
      return
    this.checkpoints.push({ at: textEnd, drift: start - key, recordsBefore: this.records })
    this.nextCheckpoint = textEnd + this.checkpointGap
  }

  many(records: number, bytes: number): void {
    this.records += records
    this.rows += records
    this.lineBytes += bytes
    this.owned.to += bytes
  }

  reached(offset: number): void {
    this.storedAt = offset
  }

  get doneBytes(): number {
    const { start, length } = this.split
    return Math.min(length, this.storedAt === undefined ? this.fetchedBytes : this.storedAt - start)
  }

  /** Reads on until the split is done, or until that many of its bytes have been fetched. */
  async read(job: Job, maxBytes: number, onRead?: () => void): Promise<void> {
    while (!this.done && this.fetchedBytes < maxBytes) {
      await job.pace()
      this.job = job
      // The reader outlives each job, so it takes their pauses but not their cancellation.
      const pace = async (): Promise<void> => this.job?.pace().catch(() => {})
      const lasting: Job = { signal: new AbortController().signal, pace, progress() {} }
      this.reads ??= this.format.text.read(this.split, this, lasting, { stops: this.stops })
      const step = await this.reads.next().catch((error: unknown) => {
        if (error instanceof SparkError) this.failure = error
        else this.fault = error
      })
      if (this.fault) throw this.fault
      if (!step || step.done) [this.done, this.reads, this.job] = [true, undefined, undefined]
      else this.fetchedBytes = step.value
      onRead?.()
    }
  }

  /** Frees the buffers of a read that will not go on. */
  abandon(): void {
    void this.reads?.return(undefined)
  }
}

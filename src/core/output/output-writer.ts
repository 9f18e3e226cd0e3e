import { sourceOf } from '../formats/file-access'
import type { Piece, Span } from '../model/bytes/source'
import type { Job } from '../model/job'
import { checkLimit } from '../model/limits'
import type { TaskRunner } from '../stages/stage'
import type { OutputPlan } from './output-plan'

export const OUTPUT_LIMITS = {
  parts: { name: 'outputParts', max: 100_000 },
  bytes: { name: 'outputBytes', max: 64 * 2 ** 30 },
} as const

export interface WriteProgress {
  /** Of the input. */
  doneBytes: number
  totalBytes: number
  /** Of the output, before it is compressed. */
  writtenBytes: number
}

/** Puts a file wherever it is going. It must take all the pieces before it returns. */
type StoreFile = (name: string, pieces: AsyncIterable<Piece>) => Promise<void>

/** Writes the files of an output plan, or those of one task, and reports the progress. */
export class OutputWriter {
  readonly tasks: Span
  private readonly progress: WriteProgress

  /** Refuses at once what is past a limit or has no bytes, and not after writing all that comes before it. */
  constructor(
    private readonly output: OutputPlan,
    onlyTask?: number,
  ) {
    const { stage } = output
    const isAll = onlyTask === undefined
    const splits = isAll ? undefined : [...stage.splitsOf(onlyTask)]
    const totalBytes = splits?.reduce((sum, { length }) => sum + length, 0) ?? stage.input.totalSize
    checkLimit(OUTPUT_LIMITS.parts, isAll ? output.fileCount : output.filesOf(onlyTask).length)
    checkLimit(OUTPUT_LIMITS.bytes, totalBytes)
    for (const file of splits?.map((split) => split.file) ?? stage.input.files) if (file.node.size > 0) sourceOf(file)
    this.tasks = isAll ? { start: 0, end: stage.partitionCount } : { start: onlyTask, end: onlyTask + 1 }
    this.progress = { doneBytes: 0, totalBytes, writtenBytes: 0 }
  }

  /** Runs the tasks in order. Several calls, each with its own share of the tasks, can run at once. */
  async write(job: Job<WriteProgress>, store: StoreFile, { start, end } = this.tasks): Promise<void> {
    const { output, progress } = this
    // A shuffle reads all of its input before it writes anything.
    const onRead = (bytes: number): void => job.progress({ ...progress, doneBytes: (progress.doneBytes += bytes) })
    const runner = output.stage.openRunner(job, onRead, { partitions: { start, end } })
    const run: TaskRunner['run'] = async function* (partition, observer) {
      for await (const piece of runner.run(partition, observer)) {
        progress.writtenBytes += piece.bytes.length
        checkLimit(OUTPUT_LIMITS.bytes, progress.writtenBytes)
        job.progress({ ...progress })
        yield piece
      }
    }
    try {
      for (let task = start; task < end; task++) {
        for (const file of output.filesOf(task)) await store(file.name, file.content({ run }, job))
      }
    } finally {
      await runner.close()
    }
  }
}

import { SUCCESS } from './names'
import { OutputFolder, joinPath, type Operation, type Written } from './output-folder'

/** FileOutputCommitter's two algorithms, and a committer whose tasks write straight to the final place. */
export const ALGORITHMS = ['v1', 'v2', 'direct'] as const
export type Algorithm = (typeof ALGORITHMS)[number]

const PENDING = '_temporary'
/** Spark's jobs are always attempt 0 of their application. */
const JOB_FOLDER = `${PENDING}/0`

export interface CommitOptions {
  algorithm: Algorithm
  marksSuccess: boolean
  skipsCleanup?: boolean
  cleansUpTasks?: boolean
}

export interface AttemptId {
  task: number
  attempt: number
}

type Phase = 'setupJob' | 'write' | 'commitTask' | 'abortTask' | 'commitJob' | 'cleanupJob' | 'mark' | 'abortJob'

/** One change to the folder. The driver makes those that name no attempt. */
export interface CommitStep<File> {
  phase: Phase
  by?: AttemptId
  operation: Operation<File>
}

/** Spark recognises a direct committer by its name. It ships none, so the class is assumed to be on the user's cluster. */
export function isDirect(className: string): boolean {
  return className.includes('Direct')
}

/** Mirrors an OutputCommitter as SparkHadoopWriter drives it, and records every step. */
export class Committer<File> {
  readonly steps: Array<CommitStep<File>> = []
  readonly folder = new OutputFolder<File>((operation) => this.steps.push({ ...this.doing, operation }))
  private doing: Omit<CommitStep<File>, 'operation'> = { phase: 'setupJob' }

  constructor(
    private readonly jobId: string,
    private readonly options: CommitOptions,
  ) {}

  setupJob(): void {
    if (this.options.algorithm !== 'direct') this.folder.mkdirs(JOB_FOLDER)
  }

  /** Replaces a file of the same name, as TextOutputFormat does. */
  create(by: AttemptId, name: string, written: Written<File>): void {
    this.doing = { phase: 'write', by }
    this.folder.create(joinPath(this.workPath(by), name), written)
  }

  /** For a file that is seen while it is still being written. */
  write(by: AttemptId, name: string, file: File): void {
    this.doing = { phase: 'write', by }
    this.folder.apply({ op: 'write', path: joinPath(this.workPath(by), name), file })
  }

  commitTask(by: AttemptId): void {
    const { algorithm, cleansUpTasks } = this.options
    this.doing = { phase: 'commitTask', by }
    if (algorithm === 'v1') this.folder.rename(this.workPath(by), `${JOB_FOLDER}/task_${this.taskId(by)}`)
    if (algorithm !== 'v2') return
    this.moveToOutput(this.workPath(by))
    if (cleansUpTasks) this.folder.delete(this.workPath(by))
  }

  abortTask(by: AttemptId): void {
    this.doing = { phase: 'abortTask', by }
    if (this.options.algorithm !== 'direct') this.folder.delete(this.workPath(by))
  }

  commitJob(marker: Written<File>): void {
    const { skipsCleanup, marksSuccess } = this.options
    this.doing = { phase: 'commitJob' }
    for (const name of this.folder.list(JOB_FOLDER)) if (name !== PENDING) this.moveToOutput(`${JOB_FOLDER}/${name}`)
    this.doing = { phase: 'cleanupJob' }
    if (!skipsCleanup) this.folder.delete(PENDING)
    this.doing = { phase: 'mark' }
    if (marksSuccess) this.folder.create(SUCCESS, marker)
  }

  abortJob(): void {
    this.doing = { phase: 'abortJob' }
    this.folder.delete(PENDING)
  }

  private taskId({ task }: AttemptId): string {
    return `${this.jobId}_m_${String(task).padStart(6, '0')}`
  }

  private workPath(by: AttemptId): string {
    if (this.options.algorithm === 'direct') return ''
    return `${JOB_FOLDER}/${PENDING}/attempt_${this.taskId(by)}_${by.attempt}`
  }

  /** Mirrors mergePaths, which moves one file at a time. */
  private moveToOutput(from: string): void {
    for (const name of this.folder.list(from)) this.folder.rename(`${from}/${name}`, name)
  }
}

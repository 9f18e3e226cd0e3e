// A model of a small job in which things go wrong. The committer is the one that real saves use.
import { Committer, type Algorithm, type AttemptId, type CommitStep } from './committer'
import { folderAfter } from './frame'
import { SUCCESS, partName } from './names'

export const TASK_COUNT = 3
export const RECORDS_PER_TASK = 4
/** The default of spark.task.maxFailures. */
const MAX_FAILURES = 4
const JOB_ID = '1_0002'

export type Move =
  ({ action: 'launch' | 'write' | 'finish' | 'fail' } & AttemptId) | { action: 'commitJob' | 'abortJob' }

export type AttemptState = 'launched' | 'writing' | 'succeeded' | 'denied' | 'failed' | 'killed'

interface SandboxFile {
  records: number
}

export interface Sandbox {
  job: 'running' | 'committed' | 'aborted'
  /** The state of each attempt of each task. */
  tasks: AttemptState[][]
  /** Those that were launched while another attempt of their task was running. */
  speculative: AttemptId[]
  steps: Array<CommitStep<SandboxFile>>
}

export const isRunning = (state: AttemptState): boolean => state === 'launched' || state === 'writing'
export const isDone = (attempts: AttemptState[]): boolean => attempts.includes('succeeded')

function movesOfTask(attempts: AttemptState[], task: number): Move[] {
  const moves = attempts.flatMap((state, attempt): Move[] => {
    if (!isRunning(state)) return []
    return [
      { action: state === 'launched' ? 'write' : 'finish', task, attempt },
      { action: 'fail', task, attempt },
    ]
  })
  // Spark runs at most one speculative attempt beside another.
  const mayLaunch = !isDone(attempts) && attempts.filter(isRunning).length < 2
  return mayLaunch ? [...moves, { action: 'launch', task, attempt: attempts.length }] : moves
}

/** What can happen next. It is the same under every committer, so one list of moves compares them. */
export function movesIn({ job, tasks }: Sandbox): Move[] {
  if (job !== 'running') return []
  const abort: Move = { action: 'abortJob' }
  if (tasks.some((attempts) => attempts.filter((state) => state === 'failed').length >= MAX_FAILURES)) return [abort]
  return [...tasks.flatMap(movesOfTask), ...(tasks.every(isDone) ? [{ action: 'commitJob' } as const] : []), abort]
}

/** Starts with the job set up and the first attempt of each task launched. */
export function play(algorithm: Algorithm, moves: readonly Move[]): Sandbox {
  const committer = new Committer<SandboxFile>(JOB_ID, { algorithm, marksSuccess: true })
  const tasks = Array.from({ length: TASK_COUNT }, (): AttemptState[] => ['launched'])
  const speculative: AttemptId[] = []
  let job: Sandbox['job'] = 'running'

  function stop(by: AttemptId, state: AttemptState): AttemptState {
    committer.abortTask(by)
    return state
  }

  function advance(action: Move['action'], by: AttemptId): AttemptState {
    const isLate = isDone(tasks[by.task])
    if (action === 'launch' && tasks[by.task].some(isRunning)) speculative.push(by)
    if (action === 'launch') return 'launched'
    if (action === 'fail') return stop(by, isLate ? 'killed' : 'failed')
    if (action === 'write') {
      committer.create(by, partName(by.task), { file: { records: RECORDS_PER_TASK / 2 } })
      return 'writing'
    }
    committer.write(by, partName(by.task), { records: RECORDS_PER_TASK })
    // The driver lets one attempt of a task commit. A direct committer has nothing to commit, and never asks.
    if (isLate && algorithm !== 'direct') return stop(by, 'denied')
    committer.commitTask(by)
    return 'succeeded'
  }

  committer.setupJob()
  for (const move of moves) {
    if ('task' in move) {
      tasks[move.task][move.attempt] = advance(move.action, { task: move.task, attempt: move.attempt })
      continue
    }
    for (const [task, attempts] of tasks.entries()) {
      tasks[task] = attempts.map((state, attempt) => (isRunning(state) ? stop({ task, attempt }, 'killed') : state))
    }
    job = move.action === 'commitJob' ? 'committed' : 'aborted'
    if (job === 'committed') committer.commitJob({ file: { records: 0 } })
    else committer.abortJob()
  }
  return { job, tasks, speculative, steps: committer.steps }
}

export interface Readback {
  records: number
  verdict: 'nothing' | 'partial' | 'unmarked' | 'complete' | 'lost'
}

/** What textFile would get from the folder after some of the steps. It does not look for _SUCCESS. */
export function readingAfter({ steps }: Sandbox, done = steps.length): Readback {
  const root = folderAfter(steps, done)
  let records = 0
  for (const entry of root.values()) if (!(entry instanceof Map)) records += entry.records
  const isWhole = records === TASK_COUNT * RECORDS_PER_TASK
  if (root.has(SUCCESS)) return { records, verdict: isWhole ? 'complete' : 'lost' }
  return { records, verdict: records === 0 ? 'nothing' : isWhole ? 'unmarked' : 'partial' }
}

/** The attempts that were the last to write a part, and did not finish it. */
export function lossesIn({ tasks, steps }: Sandbox): AttemptId[] {
  return tasks.flatMap((attempts, task) => {
    const last = steps.findLast(({ phase, by }) => phase === 'write' && by?.task === task)?.by
    return last && attempts[last.attempt] !== 'succeeded' ? [last] : []
  })
}

const movesOf = (task: number, attempt: number, ...actions: Array<'launch' | 'write' | 'finish' | 'fail'>): Move[] =>
  actions.map((action) => ({ action, task, attempt }))
const succeeds = (task: number): Move[] => movesOf(task, 0, 'write', 'finish')

export const STORIES = {
  retry: [
    ...succeeds(0),
    ...movesOf(1, 0, 'write', 'fail'),
    ...movesOf(1, 1, 'launch', 'write', 'finish'),
    ...succeeds(2),
    { action: 'commitJob' },
  ],
  speculationWins: [
    ...[0, 1].flatMap(succeeds),
    ...movesOf(2, 0, 'write'),
    ...movesOf(2, 1, 'launch', 'write', 'finish'),
    ...movesOf(2, 0, 'finish'),
    { action: 'commitJob' },
  ],
  /** SPARK-10063: the speculative attempt opens its file after the first attempt has finished, and is killed. */
  lateSpeculation: [
    ...[0, 1].flatMap(succeeds),
    ...movesOf(2, 0, 'write'),
    ...movesOf(2, 1, 'launch'),
    ...movesOf(2, 0, 'finish'),
    ...movesOf(2, 1, 'write', 'fail'),
    { action: 'commitJob' },
  ],
  abort: [...[0, 1].flatMap(succeeds), ...movesOf(2, 0, 'write', 'fail'), { action: 'abortJob' }],
} satisfies Record<string, Move[]>

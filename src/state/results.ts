import { create } from 'zustand'
import type { Count } from '../core/records/reading'
import type { Failure } from '../worker/protocol'
import type { Overview } from '../worker/queries/plan'
import { atNextFrame, atOnce } from './frames'
import { LatestWins } from './latest-wins'

export interface Results {
  /** Absent until the first plan, and while planning fails. */
  overview?: Overview
  failure?: Failure
  /** The last plan that worked, which keeps the sliders in place through an error. */
  lastOverview?: Overview
  counting: 'running' | 'done' | 'stopped' | 'failed'
  count?: Count
  /** What a task would throw, or why the bytes cannot be read. */
  countFailure?: Failure
  /** A dropped file is no longer what was read, so the records on screen may be out of date. */
  changedFile?: Failure
  /** Rises as the count learns more. */
  countRevision: number
}

export const useResults = create<Results>(() => ({ counting: 'running', countRevision: 0 }))

/** Changes with the input but not with an edit of it. What is slow to come is cleared then, rather than shown for the wrong files. */
export function inputName(overview?: Overview): string {
  return JSON.stringify([overview?.setup.read.path, overview?.reasons.api, overview?.fileCount])
}

/** Every slider step counts again, mostly from what is known. This is whether bytes are still to be read. */
export function isReading({ counting, count }: Results): boolean {
  return counting === 'running' && (!count || count.doneBytes < count.totalBytes)
}

const COUNT_REVISION_GAP_MS = 700
let countRevisedAt = 0

const overviews = new LatestWins('plan.overview', ({ answer, failure }) => {
  const { overview, lastOverview } = useResults.getState()
  const isStep = answer && inputName(answer) === inputName(overview) && answer.totalSize === overview?.totalSize
  const update = (): void => useResults.setState({ overview: answer, failure, lastOverview: answer ?? lastOverview })
  ;(isStep ? atNextFrame : atOnce)(useResults, update)
})

const counts = new LatestWins('plan.count', ({ answer, progress, failure }, isSuperseded) => {
  if (isSuperseded) return
  const { countRevision } = useResults.getState()
  const isNews = !progress || performance.now() - countRevisedAt > COUNT_REVISION_GAP_MS
  if (isNews) countRevisedAt = performance.now()
  useResults.setState({
    counting: progress ? 'running' : failure ? 'failed' : 'done',
    count: progress ?? answer,
    countFailure: failure,
    countRevision: countRevision + (isNews ? 1 : 0),
  })
})

const checks = new LatestWins('plan.checkDropped', ({ failure }, isSuperseded) => {
  if (!isSuperseded && failure?.kind === 'input' && useResults.getState().overview)
    useResults.setState({ changedFile: failure })
})

const CHECK_AFTER_MS = 300
const FILES_CHECKED_AFTER_A_STEP = 100
let checkTimer: ReturnType<typeof setTimeout> | undefined

/** For when the user comes back from another window, where a file may have been edited. */
export function checkDroppedFiles(mostFiles = Number.MAX_SAFE_INTEGER): void {
  if (useResults.getState().overview?.tally.dropped) checks.ask(mostFiles)
}

export function startCounting(): void {
  useResults.setState({ counting: 'running', countFailure: undefined })
  counts.ask(null)
}

/** The count stays stopped, whatever the sliders do, until it is started again or the input changes. */
export function stopCounting(): void {
  counts.cancel()
  useResults.setState({ counting: 'stopped' })
}

export function refreshResults(isNewInput: boolean): void {
  overviews.ask(null)
  checks.cancel()
  clearTimeout(checkTimer)
  checkTimer = setTimeout(() => checkDroppedFiles(FILES_CHECKED_AFTER_A_STEP), CHECK_AFTER_MS)
  if (isNewInput) useResults.setState({ count: undefined, changedFile: undefined })
  if (isNewInput || useResults.getState().counting !== 'stopped') startCounting()
}

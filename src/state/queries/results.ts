import { create } from 'zustand'
import type { Count } from '../../core/formats/reading'
import type { Failure } from '../../core/model/failure'
import { choiceOf } from '../../core/readers/traits'
import type { Overview } from '../../worker/queries/plan'
import { showsExample, type Setups } from '../../example/example-sizes'
import { useScenario } from '../scenario/scenario'
import { scheduler } from './questions'
import type { Freshness } from './watch'

export interface Results {
  /** Absent until the first plan, and while planning fails. */
  overview?: Overview
  failure?: Failure
  /** Of `overview` and `failure`. */
  freshness: Freshness
  /** The last plan that worked, which keeps the sliders in place through an error. */
  lastOverview?: Overview
  /** For the present revision. A count is `withheld` if it would take binary data for lines; `countAnyway` lets it. */
  counting: 'running' | 'done' | 'stopped' | 'withheld' | 'failed'
  /** The count so far, or `total`. */
  count?: Count
  /** A count that has ended. While `counting` is `running` it is the last slider step's, for at most `OVERDUE_MS`. */
  total?: Count
  /** What a task would throw, or why the bytes cannot be read. */
  countFailure?: Failure
  /** A dropped file is no longer what was read, so the records on screen may be out of date. */
  changedFile?: Failure
}

export const useResults = create<Results>(() => ({ freshness: 'current', counting: 'running' }))

/** Changes with the input but not with an edit of it. What is slow to come is cleared then, rather than shown for the wrong files. */
export function inputName(overview?: Overview): string {
  return JSON.stringify([overview?.setup.read.path, overview && choiceOf(overview.setup.read).id, overview?.fileCount])
}

/** Every slider step counts again, mostly from what is known. This is whether the count takes long enough to show. */
export function isReading({ counting, total }: Results): boolean {
  return counting === 'running' && !total
}

/** No count will come, and the user has not stopped it. */
export const isUncountable = (counting: Results['counting']): boolean =>
  counting === 'failed' || counting === 'withheld'

/** The map is mounted on the overview of a new input, so that overview is as urgent as the map. */
let isInputNew = true
/** The first revision of the present input. */
let inputRevision = 0

const overviews = scheduler.watch('plan.overview', {
  priority: () => (isInputNew ? 'map' : 'step'),
  onReply({ answer, failure }, question) {
    if (overviews.isCurrent(question)) isInputNew = false
    useResults.setState(({ lastOverview }) => ({ overview: answer, failure, lastOverview: answer ?? lastOverview }))
  },
  onFreshness: (freshness) => useResults.setState({ freshness }),
})

/** Asking the incomplete answers again takes reads away from the count, so it is not done at every report of progress. */
const RETRY_GAP_MS = 700
let retriedAt = 0
const NO_COUNT = { count: undefined, total: undefined }

const counts = scheduler.watch('plan.count', {
  priority: () => 'step',
  onReply({ answer, progress, failure }, question) {
    if (!counts.isCurrent(question)) {
      // Under a fast slider every count is one step late, and stands in until the next.
      if (answer && !progress && question.revision >= inputRevision)
        useResults.setState({ count: answer, total: answer })
      return
    }
    const counting = progress ? 'running' : answer ? 'done' : failure ? 'failed' : 'withheld'
    useResults.setState({
      counting,
      count: progress ?? answer,
      total: progress ? undefined : answer,
      countFailure: failure,
    })
    if (progress && performance.now() - retriedAt < RETRY_GAP_MS) return
    retriedAt = performance.now()
    scheduler.retryIncomplete()
  },
  onFreshness(freshness) {
    if (freshness === 'overdue' && useResults.getState().total) useResults.setState(NO_COUNT)
  },
})

const checks = scheduler.watch('plan.checkDropped', {
  priority: () => 'rest',
  onReply({ failure }, question) {
    if (checks.isCurrent(question) && failure?.kind === 'input' && useResults.getState().overview)
      useResults.setState({ changedFile: failure })
  },
})

const FILES_CHECKED_AFTER_A_STEP = 100

/** `afresh` is for when the user comes back from another window, where any file may have been edited. */
export function checkDroppedFiles(afresh = false): void {
  let maxFiles = afresh ? Number.MAX_SAFE_INTEGER : FILES_CHECKED_AFTER_A_STEP
  checks.ask('', () => {
    const asked = maxFiles
    maxFiles = FILES_CHECKED_AFTER_A_STEP
    return asked
  })
}

/** The path that the user wants counted, whatever its files hold. */
let chosenPath: string | undefined

export function startCounting(): void {
  useResults.setState({ counting: 'running', countFailure: undefined })
  counts.ask('', () => null)
}

/** The example is text, and the first picture need not load the code that would find that out. */
export function takesAnyBytes(setups: Setups): boolean {
  return showsExample(setups) || setups.setup.read.path === chosenPath
}

/** Counts the records of the present path, even if its files are binary. */
export function countAnyway(): void {
  chosenPath = useScenario.getState().setup.read.path
  useScenario.setState(({ revision }) => ({ revision: revision + 1 }))
  startCounting()
}

/** The count stays stopped, whatever the sliders do, until it is started again or the input changes. */
export function stopCounting(): void {
  counts.stop()
  useResults.setState({ counting: 'stopped', ...NO_COUNT })
}

export function watchResults(): void {
  overviews.ask('', () => null)
  startCounting()
  checkDroppedFiles()
}

/** Takes the results to a new revision. A count says nothing about another input, so it goes at once. */
export function advanceResults(revisions: { scenario: number; files: number }, isNewInput: boolean): void {
  const { counting } = useResults.getState()
  const wasStopped = counting === 'stopped' || counting === 'withheld'
  if (isNewInput) [isInputNew, inputRevision] = [true, revisions.scenario]
  scheduler.advance(revisions)
  if (isNewInput) useResults.setState({ ...NO_COUNT, changedFile: undefined })
  if (!wasStopped) useResults.setState({ counting: 'running', countFailure: undefined })
  else if (isNewInput) startCounting()
}

// Progress only grows, so the tabs that share it agree by taking the larger count for each lesson.
import { create } from 'zustand'

const KEY = 'splitscope-lessons'
const VERSION = 1

/** How many steps of each lesson have reached their goal, by the lesson's id. */
type StepsDone = Record<string, number>

/** Nothing where storage is blocked, or holds something else. */
function stored(): StepsDone {
  try {
    const { state } = JSON.parse(localStorage.getItem(KEY) ?? '') as { state: { stepsDone: StepsDone } }
    return Object.fromEntries(Object.entries(state.stepsDone).filter(([, done]) => Number.isInteger(done) && done > 0))
  } catch {
    return {}
  }
}

function store(stepsDone: StepsDone): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ state: { stepsDone }, version: VERSION }))
  } catch {
    // Where storage is blocked or full, progress lasts as long as the page.
  }
}

export const useProgress = create<{ stepsDone: StepsDone }>(() => ({ stepsDone: stored() }))

/** Joins `more`, this tab's progress and the stored one, and stores the result if that adds to it. */
function merge(more: StepsDone = {}): void {
  const inStorage = stored()
  const stepsDone = { ...inStorage }
  for (const [id, done] of [useProgress.getState().stepsDone, more].flatMap((each) => Object.entries(each)))
    stepsDone[id] = Math.max(stepsDone[id] ?? 0, done)
  useProgress.setState({ stepsDone })
  if (Object.keys(stepsDone).some((id) => stepsDone[id] !== inStorage[id])) store(stepsDone)
}

export function markDone(lessonId: string, step: number): void {
  merge({ [lessonId]: step + 1 })
}

// If two tabs write at once, the one that lost hears of it here and writes again.
addEventListener('storage', ({ key, newValue }) => {
  if (key === KEY && newValue !== null) merge()
})

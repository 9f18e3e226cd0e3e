import { create } from 'zustand'
import { scenariosOf, type Lesson } from '../../lessons/lesson'
import { useProgress } from './progress'
import { openTemporary } from '../workspace/temporary'
import { useView } from '../view/view'

export interface Place {
  lesson: Lesson & { id: string }
  step: number
}

/** Applies only while the temporary workspace is a lesson's. `attempt` rises each time a step is opened, even the same one. */
export const useLesson = create<{ place?: Place; attempt: number }>(() => ({ attempt: 0 }))

/** Each step starts from a fresh copy of its scenario, whatever the last one left. */
export async function openStep(place: Place): Promise<void> {
  const step = place.lesson.steps[place.step]
  const link = { kind: 'lesson', name: place.lesson.id, number: place.step + 1 } as const
  if (!(await openTemporary('lesson', place.lesson.title(), scenariosOf(place.lesson, step).before, link))) return
  useView.setState({ tab: 'splits', spotlight: undefined, ...step.look })
  useLesson.setState(({ attempt }) => ({ place, attempt: attempt + 1 }))
}

export function openLesson(lesson: Place['lesson']): Promise<void> {
  return openStep({ lesson, step: (useProgress.getState().stepsDone[lesson.id] ?? 0) % lesson.steps.length })
}

export async function openExample(lesson: Lesson): Promise<void> {
  const step = lesson.steps[0]
  // As the first step leaves it, since that is where there is something to see.
  if (!(await openTemporary('example', lesson.title(), scenariosOf(lesson, step).after))) return
  useView.setState({ tab: 'splits', spotlight: undefined, ...step.look, ...step.solution?.look })
}

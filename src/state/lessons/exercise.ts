import { create } from 'zustand'
import type { Question } from '../../core/model/question'
import { setupOf, type Scenario } from '../../core/model/scenario'
import { MAX_SEED, practiceScenario, TOPICS } from '../../lessons/practice'
import type { CourseLink } from '../../share/fragment'
import type { AnswerOf, Outcome } from '../../worker/protocol'
import { useView } from '../view/view'
import { ask } from '../worker/ask'
import { openTemporary } from '../workspace/temporary'

export interface Exercise {
  scenario: Scenario
  question: Question
}

interface OpenExercise {
  exercise?: Exercise
  /** Asked for once, so that what the learner changes after guessing leaves it alone. */
  outcome?: Outcome<AnswerOf<'lessons.answer'>>
  attempt: number
}

/** Applies only while the temporary workspace is an exercise's. */
export const useExercise = create<OpenExercise>(() => ({ attempt: 0 }))

export async function openExercise(exercise: Exercise, link?: CourseLink): Promise<boolean> {
  const { scenario, question } = exercise
  if (!(await openTemporary('exercise', link ? TOPICS[link.name].title() : (scenario.name ?? ''), scenario, link)))
    return false
  useView.setState({ tab: question === 'files' ? 'save' : 'splits', spotlight: undefined })
  useExercise.setState(({ attempt }) => ({ exercise, outcome: undefined, attempt: attempt + 1 }))
  void ask('lessons.answer', { setup: setupOf(scenario), question }).then((outcome) => {
    if (useExercise.getState().exercise === exercise) useExercise.setState({ outcome })
  })
  return true
}

export function openPractice(name: string, seed = 1 + Math.floor(Math.random() * MAX_SEED)): Promise<boolean> {
  const topic = TOPICS[name]
  const exercise = { scenario: practiceScenario(topic, seed), question: topic.question }
  return openExercise(exercise, { kind: 'practice', name, number: seed })
}

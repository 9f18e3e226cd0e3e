import { LESSONS } from '../../lessons/lessons'
import { MAX_SEED, TOPICS } from '../../lessons/practice'
import type { CourseLink } from '../../share/fragment'
import { openPractice } from './exercise'
import { openStep } from './lessons'

/** Gives false where the link names nothing. */
export async function openCourseLink({ kind, name, number }: CourseLink): Promise<boolean> {
  if (kind === 'practice') return Object.hasOwn(TOPICS, name) && number <= MAX_SEED && openPractice(name, number)
  const lesson = LESSONS.find(({ id }) => id === name)
  if (!lesson?.steps[number - 1]) return false
  await openStep({ lesson, step: number - 1 })
  return true
}

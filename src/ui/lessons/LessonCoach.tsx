import type { ReactNode } from 'react'
import { useHiddenAnswer } from '../../state/lessons/hidden-answer'
import { useTemporary } from '../../state/workspace/temporary'
import { lazyPart } from '../shared/lazy-part'
import './hidden-answer.css'

const Coach = lazyPart(() => import('./Coach'), 'Coach')
const ExerciseCoach = lazyPart(() => import('./ExerciseCoach'), 'ExerciseCoach')
const Givens = lazyPart(() => import('./Givens'), 'Givens')

export function LessonCoach(): ReactNode {
  const { temporary } = useTemporary()
  const { isHidden } = useHiddenAnswer()
  return (
    <>
      {temporary?.kind === 'lesson' && <Coach />}
      {temporary?.kind === 'exercise' && <ExerciseCoach />}
      {temporary && isHidden && <Givens scenario={temporary.scenario} />}
    </>
  )
}

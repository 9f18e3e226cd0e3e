import type { ReactNode } from 'react'
import { useVisit } from '../../state/workspace/visit'
import { lazyPart } from '../shared/lazy-part'

const Coach = lazyPart(() => import('./Coach'), 'Coach')

export function LessonCoach(): ReactNode {
  return useVisit(({ visit }) => visit?.kind === 'lesson') && <Coach />
}

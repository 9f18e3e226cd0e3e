import type { ReactNode } from 'react'
import { useTemporary } from '../../state/workspace/temporary'
import { lazyPart } from '../shared/lazy-part'

const Coach = lazyPart(() => import('./Coach'), 'Coach')

export function LessonCoach(): ReactNode {
  return useTemporary(({ temporary }) => temporary?.kind === 'lesson') && <Coach />
}

import { t } from '@lingui/core/macro'
import { useState, type ReactNode } from 'react'
import { Boundary } from '../shared/Boundary'
import { lazyPart } from '../shared/lazy-part'

const LessonList = lazyPart(() => import('./LessonList'), 'LessonList')

export function LearnMenus(): ReactNode {
  const [open, setOpen] = useState<'lessons' | 'examples'>()
  const labels = { lessons: t`Lessons`, examples: t`Examples` }
  return (
    <>
      {(['lessons', 'examples'] as const).map((name) => (
        <button key={name} type="button" className="button quiet" aria-haspopup="dialog" onClick={() => setOpen(name)}>
          {labels[name]}
        </button>
      ))}
      <Boundary>{open && <LessonList isGuided={open === 'lessons'} onClose={() => setOpen(undefined)} />}</Boundary>
    </>
  )
}

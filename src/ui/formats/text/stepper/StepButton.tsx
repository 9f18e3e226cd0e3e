import { t } from '@lingui/core/macro'
import { Play } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Boundary } from '../../../shared/Boundary'
import { lazyPart } from '../../../shared/lazy-part'

const ReadStepper = lazyPart(() => import('./ReadStepper'), 'ReadStepper')

export function StepButton({ split }: { split: number }): ReactNode {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Play aria-hidden /> {t`Step through the read`}
      </button>
      <Boundary>{isOpen && <ReadStepper split={split} onClose={() => setOpen(false)} />}</Boundary>
    </>
  )
}

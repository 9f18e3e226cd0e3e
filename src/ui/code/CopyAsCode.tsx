import { Trans } from '@lingui/react/macro'
import { useState, type ReactNode } from 'react'
import { Boundary } from '../shared/Boundary'
import { lazyPart } from '../shared/lazy-part'

const CodeDialog = lazyPart(() => import('./CodeDialog'), 'CodeDialog')

export function CopyAsCode(): ReactNode {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Trans>Copy as code</Trans>
      </button>
      <Boundary>{isOpen && <CodeDialog onClose={() => setOpen(false)} />}</Boundary>
    </>
  )
}

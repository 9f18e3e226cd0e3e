import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { useState, type ReactNode } from 'react'
import { Boundary } from '../shared/Boundary'
import { lazyPart } from '../shared/lazy-part'

export const LazyImportDialog = lazyPart(() => import('./ImportDialog'), 'ImportDialog')

export function ImportButton(): ReactNode {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <button
        type="button"
        className="button"
        title={t`Import a cluster’s listing or a configuration file`}
        onClick={() => setOpen(true)}
      >
        <Trans>Listing</Trans>
      </button>
      <Boundary>{isOpen && <LazyImportDialog onClose={() => setOpen(false)} />}</Boundary>
    </>
  )
}

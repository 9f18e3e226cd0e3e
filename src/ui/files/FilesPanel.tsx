import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { Later } from '../shared/Later'
import { lazyPart } from '../shared/lazy-part'
import { DropZone } from './DropZone'
import './files.css'

const Workspace = lazyPart(() => import('./Workspace'), 'Workspace')

/** Only dropping is needed for the first picture. */
export function FilesPanel(): ReactNode {
  return (
    <section className="files stack" aria-labelledby="files-title">
      <h2 id="files-title" className="eyebrow">
        <Trans>Files</Trans>
      </h2>
      <DropZone />
      <Later>
        <Workspace />
      </Later>
    </section>
  )
}

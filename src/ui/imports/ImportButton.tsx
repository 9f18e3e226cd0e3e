import { Trans } from '@lingui/react/macro'
import { ClipboardPaste } from 'lucide-react'
import { useEffect, useId, useState, type ReactNode } from 'react'
import { useMode } from '../../state/view/mode'
import { Boundary } from '../shared/Boundary'
import { lazyPart } from '../shared/lazy-part'
import './import-button.css'
import { NOTHING_PASTED, pastedOf, type Pasted } from './pasted'

export const LazyImportDialog = lazyPart(() => import('./ImportDialog'), 'ImportDialog')

/** Text that is pasted where nothing else takes it opens the box too. */
export function ImportButton(): ReactNode {
  const [start, setStart] = useState<Pasted>()
  const hintId = useId()
  useEffect(() => {
    function onPaste(event: ClipboardEvent): void {
      const { target, clipboardData } = event
      const isTaken =
        (target as Element).closest?.('textarea,input,[contenteditable]') || document.querySelector('dialog[open]')
      if (isTaken || useMode.getState().mode !== 'explore' || !clipboardData?.getData('text').trim()) return
      event.preventDefault()
      setStart(pastedOf(clipboardData))
    }
    addEventListener('paste', onPaste)
    return () => removeEventListener('paste', onPaste)
  }, [])
  return (
    <div className="import-button">
      <button type="button" className="button" aria-describedby={hintId} onClick={() => setStart(NOTHING_PASTED)}>
        <ClipboardPaste aria-hidden />
        <Trans>Paste</Trans>
      </button>
      <span id={hintId} className="small muted">
        <Trans>Your job’s listing, settings or log lines</Trans>
      </span>
      <Boundary>{start && <LazyImportDialog start={start} onClose={() => setStart(undefined)} />}</Boundary>
    </div>
  )
}

import { plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { Lock } from 'lucide-react'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { createPortal } from 'react-dom'
import { useMode } from '../../state/view/mode'
import { notify } from '../../state/notices/notices'
import { asCode } from '../../wording/as-code'
import { Progress } from '../shared/Progress'
import { addFiles } from './add-files'
import { itemsOfDrop } from './dropped-items'

const FILES_PER_REPORT = 200

const hasFiles = ({ dataTransfer }: DragEvent): boolean =>
  !!dataTransfer && (dataTransfer.types?.includes(asCode('Files')) || dataTransfer.files?.length > 0)

/** A modal dialog receives the events over its backdrop too. */
const isInDialog = ({ target }: Event): boolean => target instanceof Element && !!target.closest('dialog')

/** An embed has no workspace to drop into. */
const isIgnored = (event: Event): boolean => isInDialog(event) || useMode.getState().mode === 'embed'

function usePageDrop(): { isDragging: boolean; found?: number; cancel(): void } {
  const [isDragging, setDragging] = useState(false)
  const [found, setFound] = useState<number>()
  const reading = useRef<AbortController>(undefined)

  useEffect(() => {
    let entered: EventTarget | null = null
    function onDrag(event: DragEvent): void {
      if (!hasFiles(event)) return
      // Left alone, the browser would open the file in place of the page.
      event.preventDefault()
      entered = event.target
      setDragging(!isIgnored(event))
    }
    async function onDrop(event: DragEvent): Promise<void> {
      setDragging(false)
      if (!hasFiles(event)) return
      if (isInDialog(event) && event.target instanceof HTMLInputElement && event.target.type === 'file') return
      event.preventDefault()
      if (isIgnored(event)) return
      reading.current?.abort()
      const { signal } = (reading.current = new AbortController())
      try {
        const items = await itemsOfDrop(event.dataTransfer!, signal, (count) => {
          if (count % FILES_PER_REPORT === 0) setFound(count)
        })
        if (items.length > 0) await addFiles(items)
      } catch (error) {
        const reason = (error as Error).message
        if (!signal.aborted) notify({ tone: 'error', text: t`Nothing was added. ${reason}` })
      }
      // After a failure, the rest of the folder is still being walked.
      if (!signal.aborted) reading.current.abort()
      setFound(undefined)
    }
    const stop = new AbortController()
    const options = { signal: stop.signal, capture: true }
    addEventListener('dragenter', onDrag, options)
    addEventListener('dragover', onDrag, options)
    addEventListener('dragleave', ({ target }) => target === entered && setDragging(false), options)
    addEventListener('drop', onDrop, options)
    return () => stop.abort()
  }, [])

  return { isDragging, found, cancel: () => reading.current?.abort() }
}

/** The whole page takes a drop. */
export function DropZone(): ReactNode {
  const { isDragging, found, cancel } = usePageDrop()
  return (
    <div>
      {found === undefined ? (
        <p className="files-promise muted small">
          <Lock aria-hidden /> <Trans>Your files never leave this tab.</Trans>
        </p>
      ) : (
        <Progress label={plural(found, { one: '# file', other: '# files' })} onCancel={cancel} />
      )}
      {isDragging &&
        createPortal(
          <div className="drop-overlay">
            <b>
              <Trans>Drop to see how Spark splits it</Trans>
            </b>
            <span>
              <Trans>Files and folders are read in place, and never leave this tab.</Trans>
            </span>
          </div>,
          document.body,
        )}
    </div>
  )
}

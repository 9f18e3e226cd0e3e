import { t } from '@lingui/core/macro'
import { X } from 'lucide-react'
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react'
import { IconButton } from './IconButton'

interface DialogProps {
  title: string
  wide?: boolean
  onClose(): void
  children: ReactNode
}

/** Open for as long as it is rendered. The browser's own dialog traps the focus and gives it back. */
export function Dialog({ title, wide, onClose, children }: DialogProps): ReactNode {
  const id = useId()
  const ref = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => {
    const dialog = ref.current!
    dialog.showModal()
    dialog.querySelector<HTMLElement>('[data-autofocus]')?.focus()
    return () => dialog.close()
  }, [])
  return (
    <dialog
      ref={ref}
      className={`dialog ${wide ? 'wide' : ''}`}
      aria-labelledby={id}
      onClose={(event) => event.target === ref.current && !ref.current.open && onClose()}
    >
      <div className="stack">
        <div className="card-head">
          <h2 id={id}>{title}</h2>
          <div className="card-actions">
            <IconButton icon={X} label={t`Close`} quiet onClick={onClose} />
          </div>
        </div>
        {children}
      </div>
    </dialog>
  )
}

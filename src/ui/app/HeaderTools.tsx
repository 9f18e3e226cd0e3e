import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { Ellipsis, Minimize2, Redo2, Undo2 } from 'lucide-react'
import { useCallback, useRef, useState, type ReactNode } from 'react'
import { togglePresenting, useMode } from '../../state/view/mode'
import { redo, undo, useScenario } from '../../state/scenario/scenario'
import { opening } from '../../state/share/share'
import { Boundary } from '../shared/Boundary'
import { IconButton } from '../shared/IconButton'
import { lazyPart } from '../shared/lazy-part'
import { Menu } from '../shared/Menu'
import { useKeys } from './use-keys'

const ShareDialog = lazyPart(() => import('../share/ShareDialog'), 'ShareDialog')
const KeySheet = lazyPart(() => import('./KeySheet'), 'KeySheet')
const MoreItems = lazyPart(() => import('./MoreItems'), 'MoreItems', { preload: true })

export function HeaderTools(): ReactNode {
  const canUndo = useScenario(({ past }) => past.length > 0)
  const canRedo = useScenario(({ future }) => future.length > 0)
  const { mode } = useMode()
  const [open, setOpen] = useState<'link' | 'file' | 'keys'>()
  const picker = useRef<HTMLInputElement>(null)
  const showKeys = useCallback(() => setOpen('keys'), [])
  const close = (): void => setOpen(undefined)
  useKeys(showKeys)

  if (mode === 'embed') return null
  return (
    <div className="header-tools">
      <IconButton icon={Undo2} label={t`Undo`} quiet disabled={!canUndo} onClick={undo} />
      <IconButton icon={Redo2} label={t`Redo`} quiet disabled={!canRedo} onClick={redo} />
      {mode === 'present' ? (
        <IconButton icon={Minimize2} label={t`Stop presenting`} onClick={togglePresenting} />
      ) : (
        <button type="button" className="button primary" onClick={() => setOpen('link')}>
          <Trans>Share</Trans>
        </button>
      )}
      <Menu icon={Ellipsis} label={t`More`}>
        <Boundary>
          <MoreItems
            onOpenFile={() => picker.current!.click()}
            onSaveFile={() => setOpen('file')}
            onShowKeys={showKeys}
          />
        </Boundary>
      </Menu>
      <input
        ref={picker}
        type="file"
        accept=".json,.jsonl,.txt,application/json"
        aria-label={t`Scenario file`}
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0]
          if (file) void opening(({ openScenarioFile }) => openScenarioFile(file))
          // Otherwise the same file could not be opened twice.
          target.value = ''
        }}
      />
      <Boundary>
        {open === 'keys' ? <KeySheet onClose={close} /> : open && <ShareDialog first={open} onClose={close} />}
      </Boundary>
    </div>
  )
}

import { Ellipsis, FolderOpen, Keyboard, Minimize2, Presentation, Redo2, Save, Undo2 } from 'lucide-react'
import { useCallback, useRef, useState, type ReactNode } from 'react'
import { togglePresenting, useMode } from '../../state/view/mode'
import { redo, undo, useScenario } from '../../state/scenario/scenario'
import { openScenarioFile } from '../../state/share/share'
import { THEMES, useTheme } from '../../state/view/theme'
import { Boundary } from '../shared/Boundary'
import { IconButton } from '../shared/IconButton'
import { lazyPart } from '../shared/lazy-part'
import { Segments } from '../shared/Segments'
import { Menu, MenuItem } from '../shared/Menu'
import { useKeys } from './use-keys'

const ShareDialog = lazyPart(() => import('../share/ShareDialog'), 'ShareDialog')
const KeySheet = lazyPart(() => import('./KeySheet'), 'KeySheet')

export function HeaderTools(): ReactNode {
  const canUndo = useScenario(({ past }) => past.length > 0)
  const canRedo = useScenario(({ future }) => future.length > 0)
  const { theme } = useTheme()
  const { mode } = useMode()
  const [open, setOpen] = useState<'link' | 'file' | 'keys'>()
  const picker = useRef<HTMLInputElement>(null)
  const showKeys = useCallback(() => setOpen('keys'), [])
  const close = (): void => setOpen(undefined)
  useKeys(showKeys)

  if (mode === 'embed') return null
  return (
    <div className="header-tools">
      <IconButton icon={Undo2} label="Undo" quiet disabled={!canUndo} onClick={undo} />
      <IconButton icon={Redo2} label="Redo" quiet disabled={!canRedo} onClick={redo} />
      {mode === 'present' ? (
        <IconButton icon={Minimize2} label="Stop presenting" onClick={togglePresenting} />
      ) : (
        <button type="button" className="button primary" onClick={() => setOpen('link')}>
          Share
        </button>
      )}
      <Menu icon={Ellipsis} label="More">
        <MenuItem icon={FolderOpen} onClick={() => picker.current!.click()}>
          Open a scenario file…
        </MenuItem>
        <MenuItem icon={Save} onClick={() => setOpen('file')}>
          Save a scenario file…
        </MenuItem>
        <MenuItem icon={Presentation} shortcut="Shift+P" onClick={togglePresenting}>
          {mode === 'present' ? 'Stop presenting' : 'Present'}
        </MenuItem>
        <MenuItem icon={Keyboard} shortcut="?" onClick={showKeys}>
          Keys
        </MenuItem>
        <Segments label="Theme" options={THEMES} chosen={theme} onChoose={(to) => useTheme.setState({ theme: to })} />
      </Menu>
      <input
        ref={picker}
        type="file"
        accept=".json,.jsonl,.txt,application/json"
        aria-label="Scenario file"
        hidden
        onChange={({ target }) => {
          if (target.files?.length) void openScenarioFile(target.files[0])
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

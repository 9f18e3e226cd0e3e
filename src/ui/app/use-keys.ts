import { useEffect } from 'react'
import { setMode, togglePresenting, useMode } from '../../state/view/mode'
import { redo, undo } from '../../state/scenario/scenario'

/** A text box has its own undo, and needs every letter. */
const TAKES_TEXT = 'textarea,[contenteditable],input:not([type=range],[type=checkbox],[type=radio],[type=file])'

/** The keys that work anywhere but in a text box or a dialog. */
export function useKeys(showKeys: () => void): void {
  useEffect(() => {
    function actionOf({ key, ctrlKey, metaKey, shiftKey, altKey, target }: KeyboardEvent): (() => void) | undefined {
      const letter = key.toLowerCase()
      if (key === '?') return showKeys
      if (altKey) return undefined
      if (ctrlKey || metaKey)
        return letter === 'z' ? (shiftKey ? redo : undo) : letter === 'y' && ctrlKey ? redo : undefined
      if (letter === 'escape' && useMode.getState().mode === 'present') return () => setMode('explore')
      return letter === 'p' && shiftKey && !(target instanceof HTMLSelectElement) ? togglePresenting : undefined
    }
    function onKeyDown(event: KeyboardEvent): void {
      const isTaken = event.defaultPrevented || (event.target as Element).closest?.(TAKES_TEXT)
      const action = isTaken || document.querySelector('dialog[open]') ? undefined : actionOf(event)
      if (!action) return
      event.preventDefault()
      action()
    }
    addEventListener('keydown', onKeyDown)
    return () => removeEventListener('keydown', onKeyDown)
  }, [showKeys])
}

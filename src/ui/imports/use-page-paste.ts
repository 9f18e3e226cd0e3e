import { useEffect } from 'react'
import { useMode } from '../../state/view/mode'
import { pastedOf, type Pasted } from './pasted'

/** Hears of text that is pasted where nothing else takes it. */
export function usePagePaste(onPasted: (pasted: Pasted) => void): void {
  useEffect(() => {
    function onPaste(event: ClipboardEvent): void {
      const { target, clipboardData } = event
      const isTaken =
        (target as Element).closest?.('textarea,input,[contenteditable]') || document.querySelector('dialog[open]')
      if (isTaken || useMode.getState().mode !== 'explore' || !clipboardData?.getData('text').trim()) return
      event.preventDefault()
      onPasted(pastedOf(clipboardData))
    }
    addEventListener('paste', onPaste)
    return () => removeEventListener('paste', onPaste)
  }, [onPasted])
}

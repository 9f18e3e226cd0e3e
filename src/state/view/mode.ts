import { create } from 'zustand'

/** `embed` is asked for by a link, and shows only the sliders and the picture. */
type Mode = 'explore' | 'present' | 'embed'

export const useMode = create<{ mode: Mode }>(() => ({ mode: 'explore' }))

/** The styles follow `data-mode` on the root. */
export function setMode(mode: Mode): void {
  document.documentElement.dataset.mode = mode
  useMode.setState({ mode })
}

export function togglePresenting(): void {
  const { mode } = useMode.getState()
  if (mode !== 'embed') setMode(mode === 'present' ? 'explore' : 'present')
}

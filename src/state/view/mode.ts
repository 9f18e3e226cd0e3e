import { create } from 'zustand'

/** `embed` is asked for by a link, and shows only the sliders and the picture. An embedded lesson or exercise needs
 * every control, so it loses only the header. */
type Mode = 'explore' | 'present' | 'embed' | 'embedded-lesson'

export const useMode = create<{ mode: Mode }>(() => ({ mode: 'explore' }))

/** The styles follow `data-mode` on the root. */
export function setMode(mode: Mode): void {
  document.documentElement.dataset.mode = mode
  useMode.setState({ mode })
}

export function togglePresenting(): void {
  const { mode } = useMode.getState()
  if (mode === 'explore' || mode === 'present') setMode(mode === 'present' ? 'explore' : 'present')
}

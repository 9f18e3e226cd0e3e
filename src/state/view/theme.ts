import { create } from 'zustand'
import { persist } from 'zustand/middleware'

export const THEMES = ['system', 'light', 'dark'] as const
export type Theme = (typeof THEMES)[number]

export const useTheme = create<{ theme: Theme }>()(
  persist(() => ({ theme: 'system' as Theme }), { name: 'splitscope-theme' }),
)

/** Keeps `data-theme` on the root, where the colours look for it. */
export function followTheme(): void {
  const show = ({ theme }: { theme: Theme }): void => void (document.documentElement.dataset.theme = theme)
  show(useTheme.getState())
  useTheme.subscribe(show)
}

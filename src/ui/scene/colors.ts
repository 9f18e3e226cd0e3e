/** The name of a colour in styles/tokens.css. */
export type Color =
  | 'page'
  | 'surface'
  | 'sunken'
  | 'line'
  | 'line-strong'
  | 'ink'
  | 'muted'
  | 'accent'
  | 'mark'
  | 'good'
  | 'warning'
  | 'danger'
  | `p${number}`

const PARTITION_COLORS = 5

export function partitionColor(partition: number): Color {
  return `p${partition % PARTITION_COLORS}`
}

export function cssColor(color: Color): string {
  return `var(--${color})`
}

const resolved = new Map<string, string>()
const prefersDark = matchMedia('(prefers-color-scheme: dark)')

/** What a token stands for in the current theme, for a canvas or an exported image. */
export function resolveColor(color: Color): string {
  const key = [color, document.documentElement.dataset.theme, prefersDark.matches].join()
  if (!resolved.has(key)) {
    const probe = document.body.appendChild(document.createElement('span'))
    probe.style.color = cssColor(color)
    resolved.set(key, getComputedStyle(probe).color)
    probe.remove()
  }
  return resolved.get(key)!
}

/** Calls back when a canvas must be painted again: the theme has changed, or a font has arrived. */
export function onLookChange(repaint: () => void): () => void {
  const observer = new MutationObserver(repaint)
  observer.observe(document.documentElement, { attributes: true })
  // A list of its own: Chrome sends no event for a change that reading `matches` has already shown.
  const scheme = matchMedia(prefersDark.media)
  scheme.addEventListener('change', repaint)
  document.fonts.addEventListener('loadingdone', repaint)
  return () => {
    observer.disconnect()
    scheme.removeEventListener('change', repaint)
    document.fonts.removeEventListener('loadingdone', repaint)
  }
}

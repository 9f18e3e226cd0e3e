const REGIONS = 'section,dialog,header,aside,[role=tabpanel]'

const isShown = (element: Element): boolean => element.isConnected && element.checkVisibility()

function focusRegion(region: HTMLElement): void {
  if (!region.hasAttribute('tabindex')) {
    region.tabIndex = -1
    region.addEventListener('blur', () => region.removeAttribute('tabindex'), { once: true })
  }
  region.focus({ preventScroll: true })
}

/**
 * When the focused control is removed, hidden or disabled, browsers drop the focus on the page. This gives it to the nearest
 * region that is left, or else to the open tab. A neighbouring button would not do: a second Enter would press it.
 */
export function keepFocus(): () => void {
  let held: { control: Element; regions: HTMLElement[] } | undefined
  let frame = 0

  function remember(event: FocusEvent): void {
    const [control, ...around] = event.composedPath().filter((target) => target instanceof Element)
    held = control && { control, regions: around.filter((element) => element.matches(REGIONS)) as HTMLElement[] }
  }

  function forgetIfLeft({ target }: PointerEvent): void {
    if (!held?.control.contains(target as Node)) held = undefined
  }

  function check(): void {
    frame = 0
    // An embed must not take the focus from the page around it.
    if (!held || !document.hasFocus()) return
    const { control, regions } = held
    if (document.activeElement !== document.body && document.activeElement !== control) return
    if (isShown(control) && !control.matches(':disabled')) return
    const region = regions.find(isShown) ?? document.querySelector<HTMLElement>('[role=tabpanel]')
    if (region) focusRegion(region)
  }

  // The check waits for the frame, so that a part that moves the focus itself goes first.
  const observer = new MutationObserver(() => (frame ||= requestAnimationFrame(check)))
  observer.observe(document, { subtree: true, childList: true, attributeFilter: ['disabled', 'hidden', 'data-mode'] })
  const listening = new AbortController()
  const options = { capture: true, signal: listening.signal }
  addEventListener('focusin', remember, options)
  addEventListener('pointerdown', forgetIfLeft, options)
  return () => {
    observer.disconnect()
    listening.abort()
    cancelAnimationFrame(frame)
  }
}

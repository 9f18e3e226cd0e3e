/** Lower than this share of the window's height, too little of a part shows. */
const MAX_TOP_SHARE = 0.4

/** Scrolls a part of the page to just under the call, unless it starts in plain sight already. */
export function reveal(part: Element | null): void {
  if (!part) return
  const { top } = part.getBoundingClientRect()
  const coveredPx = document.querySelector('.call-head')?.getBoundingClientRect().bottom ?? 0
  if (top < Math.max(0, coveredPx) || top > MAX_TOP_SHARE * innerHeight) part.scrollIntoView()
}

/** For a control whose result appears at the top of the open tab, which may be far from the control. */
export function revealTab(): void {
  reveal(document.querySelector('.app-tabs'))
}

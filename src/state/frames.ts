// When answers reach the screen. The map's go first; the rest share one render a frame, or fewer where that is slow.
import { flushSync } from 'react-dom'

type Updates = Map<object, () => void>

/** For how long after a question the map counts as moving, or as awaiting its answer, and how much the others then rest. */
const MOVING = { forMs: 30, rest: 3 }
const AWAITING = { forMs: 100, rest: 12 }
/** A render as quick as this leaves the map enough of every frame. The rest is a multiple of the time beyond it. */
const FREE_MS = 4
/** So that one slow frame does not hold up those after it. */
const MOST_COST_MS = 16

const urgent: Updates = new Map()
const others: Updates = new Map()
const followUps: Updates = new Map()
const map = { askedAt: -Infinity, isAwaited: false }
let lastRender = { endedAt: 0, costMs: 0 }
let isRequested = false

function othersAreDue(now: number): boolean {
  const { forMs, rest } = map.isAwaited ? AWAITING : MOVING
  return now - map.askedAt > forMs || now - lastRender.endedAt >= rest * (lastRender.costMs - FREE_MS)
}

function onFrame(): void {
  const start = performance.now()
  const due = others.size > 0 && othersAreDue(start) ? [urgent, others, followUps] : [urgent]
  const updates = due.flatMap((waiting) => [...waiting.values()])
  for (const waiting of due) waiting.clear()
  isRequested = others.size > 0
  if (isRequested) requestAnimationFrame(onFrame)
  flushSync(() => updates.forEach((update) => update()))
  if (!due.includes(others)) return
  // A timer runs after the browser's layout and paint, which are half the cost.
  setTimeout(() => {
    const endedAt = performance.now()
    lastRender = { endedAt, costMs: Math.min(MOST_COST_MS, endedAt - start) }
  })
}

/** Holds each owner's latest update until just before a frame, so that all of a slider step's answers are one render. */
export function atNextFrame(owner: object, update: () => void, isUrgent = false): void {
  if (!isRequested) requestAnimationFrame(onFrame)
  isRequested = true
  ;(isUrgent ? urgent : others).set(owner, update)
}

/** An answer that would only replace one that is still unshown is not worth asking for, so `ask` waits until then. */
export function onceShown(owner: object, ask: () => void): void {
  if (others.has(owner)) followUps.set(owner, ask)
  else ask()
}

export function atOnce(owner: object, update: () => void): void {
  urgent.delete(owner)
  others.delete(owner)
  flushSync(update)
}

export function awaitMap(isAwaited: boolean): void {
  map.isAwaited = isAwaited
  if (isAwaited) map.askedAt = performance.now()
}

export const isMapAwaited = (): boolean => map.isAwaited

import { create } from 'zustand'
import { failureText } from '../../wording/failures'
import type { Outcome } from '../../worker/protocol'

export interface Offer {
  label: string
  run(): void
  /** Called if the user dismisses the offer without taking it. */
  decline?(): void
}

interface Notice {
  tone: 'info' | 'error'
  text: string
  action?: Offer
  /** It stays until it is dismissed, for it must not be missed. */
  lasts?: boolean
}

const MAX_NOTICES = 3
const INFO_LASTS_MS = 10_000

export const useNotices = create<{ notices: Array<Notice & { id: number }> }>(() => ({ notices: [] }))

let lastId = 0

export function dismiss(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }))
}

/** Errors stay until they are dismissed. So does an offer, which no later notice pushes out: it may be a delete's only undo. */
export function notify(notice: Notice): void {
  show(notice)
}

/** For a notice that is true only for a time. It gives the function that takes the notice away. */
export function notifyWhile(notice: Notice): () => void {
  const id = show(notice)
  return () => dismiss(id)
}

function show(notice: Notice): number {
  const id = ++lastId
  useNotices.setState(({ notices }) => {
    const plain = notices.filter(({ action, text }) => !action && text !== notice.text).slice(1 - MAX_NOTICES)
    return { notices: [...notices.filter((shown) => shown.action || plain.includes(shown)), { ...notice, id }] }
  })
  if (notice.tone === 'info' && !notice.action && !notice.lasts) setTimeout(() => dismiss(id), INFO_LASTS_MS)
  return id
}

/** Takes an offer off the screen. */
export function withdraw(offer: Offer): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter(({ action }) => action !== offer) }))
}

/** Tells whether there is an answer, and puts a failure on the screen. */
export function answered<Answer>(outcome: Outcome<Answer>): outcome is { kind: 'answered'; answer: Answer } {
  if (outcome.kind === 'failed') notify({ tone: 'error', text: failureText(outcome.failure) })
  return outcome.kind === 'answered'
}

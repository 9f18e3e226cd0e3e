import { t } from '@lingui/core/macro'
import type { Decision } from '../../browser/stalled-imports'
import { loadFailedText } from '../../wording/failures'
import { notify, useNotices, withdraw } from '../notices/notices'

export const loadAdviceText = (): string =>
  t`Check your connection, or that the splitscope command is still running. If trying again fails, reload the page.`

const listeners = new Set<() => void>()

/** One network cut fails many parts, so one "Try again" is for all of them. */
export function retryLoads(): void {
  for (const listener of [...listeners]) listener()
}

/** Gives the function that stops listening. */
export function onRetry(listener: () => void): () => void {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}

/** Offers "Try again" for code that the worker could not fetch. Dismissing the offer gives up. */
export function offerRetry(): Promise<Decision> {
  return new Promise((resolve) => {
    const action = { label: t`Try again`, run: retryLoads }
    function decide(decision: Decision): void {
      for (const stop of stops) stop()
      withdraw(action)
      resolve(decision)
    }
    notify({ tone: 'error', text: `${loadFailedText()} ${loadAdviceText()}`, action })
    const stops = [
      onRetry(() => decide('retry')),
      useNotices.subscribe(({ notices }) => {
        // The button dismisses its notice just before it runs, so it is given time to decide first.
        if (!notices.some((notice) => notice.action === action)) queueMicrotask(() => decide('giveUp'))
      }),
    ]
  })
}

import type { UnloggedDeletes } from '../../stores/stored/log'

/** What happens to the stored workspace without the page having asked. */
export type StorageNews =
  | { type: 'erased' }
  | { type: 'undoEnded'; ticket: number }
  | { type: 'unlogged'; unlogged: UnloggedDeletes | undefined }

const unread: StorageNews[] = []
let wake: (() => void) | undefined

export function publish(news: StorageNews): void {
  unread.push(news)
  wake?.()
}

/** Waits until something has been published. */
export async function nextNews(): Promise<StorageNews[]> {
  if (unread.length === 0) await new Promise<void>((resume) => (wake = resume))
  return unread.splice(0)
}

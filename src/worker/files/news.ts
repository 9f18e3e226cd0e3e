import type { UnloggedDeletes } from '../../stores/stored/log'

/** What happens to the stored workspace without the page having asked. */
export type StorageNews =
  | { type: 'erased' }
  | { type: 'undoEnded'; ticket: number }
  | { type: 'unlogged'; unlogged: UnloggedDeletes | undefined }

/** Holds news until the page asks for it. */
export class NewsQueue {
  private readonly unread: StorageNews[] = []
  private wake?: () => void

  publish(news: StorageNews): void {
    this.unread.push(news)
    this.wake?.()
  }

  /** Waits until something has been published. */
  async next(): Promise<StorageNews[]> {
    if (this.unread.length === 0) await new Promise<void>((resume) => (this.wake = resume))
    return this.unread.splice(0)
  }
}

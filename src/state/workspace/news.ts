import type { UnloggedDeletes } from '../../stores/stored/log'
import { ask } from '../worker/ask'
import { notify, withdraw, type Offer } from '../notices/notices'

const UNLOGGED_KEY = 'splitscope deletes'

/** The undos on offer, by their tickets. `what` goes in a sentence, as in "Deleting /data". */
export const undoOffers = new Map<number, { offer: Offer; what: string }>()

/** Takes an undo off the screen, and gives its `what` if it was there. */
export function withdrawUndo(ticket: number): string | undefined {
  const { offer, what } = undoOffers.get(ticket) ?? {}
  undoOffers.delete(ticket)
  if (offer) withdraw(offer)
  return what
}

/** The deleted bytes then leave the browser's storage. */
export function endUndo(ticket: number): void {
  withdrawUndo(ticket)
  void ask('files.forget', ticket)
}

/** The deletes that found no room in the database. A worker has no localStorage, so the page keeps them. */
export function unloggedDeletes(): UnloggedDeletes | undefined {
  try {
    const { after, paths } = JSON.parse(localStorage.getItem(UNLOGGED_KEY)!) as UnloggedDeletes
    return { after: { id: after.id, revision: after.revision }, paths: paths.map(String) }
  } catch {
    return undefined
  }
}

async function saveUnlogged(unlogged: UnloggedDeletes | undefined): Promise<void> {
  try {
    if (unlogged?.paths.length) localStorage.setItem(UNLOGGED_KEY, JSON.stringify(unlogged))
    else localStorage.removeItem(UNLOGGED_KEY)
  } catch {
    // localStorage is full too, so the deleted bytes must make the room.
    if ((await ask('files.logDeletes', undefined)).kind === 'failed')
      notify({ tone: 'error', text: 'The browser has no room even to record the delete, so a reload may undo it.' })
  }
}

/** Acts on what the worker reports about the stored workspace, for as long as that worker runs. */
export async function followStorage(): Promise<void> {
  for (;;) {
    const outcome = await ask('files.news', undefined)
    if (outcome.kind !== 'answered') break
    for (const news of outcome.answer) {
      if (news.type === 'unlogged') void saveUnlogged(news.unlogged)
      else if (news.type === 'undoEnded') {
        const what = withdrawUndo(news.ticket)
        const text = `${what} can no longer be undone, because the deleted files were erased to make room.`
        if (what) notify({ tone: 'info', text, lasts: true })
      } else {
        for (const ticket of undoOffers.keys()) endUndo(ticket)
        const text = 'This site’s data was cleared in the browser, so the files that were saved here are gone.'
        notify({
          tone: 'info',
          text: `${text} If you exported the workspace, import it to get them back.`,
          lasts: true,
        })
      }
    }
  }
  for (const ticket of undoOffers.keys()) withdrawUndo(ticket)
}

import { t } from '@lingui/core/macro'
import type { UnloggedDeletes } from '../../stores/stored/log'
import { asCode } from '../../wording/as-code'
import { ask } from '../worker/ask'
import { notify, withdraw, type Offer } from '../notices/notices'

const UNLOGGED_KEY = asCode('splitscope deletes')

/** The undos on offer, by their tickets. `endedText` is shown if the deleted files are erased first. */
export const undoOffers = new Map<number, { offer: Offer; endedText: string }>()

/** Takes an undo off the screen, and gives its `endedText` if it was there. */
export function withdrawUndo(ticket: number): string | undefined {
  const { offer, endedText } = undoOffers.get(ticket) ?? {}
  undoOffers.delete(ticket)
  if (offer) withdraw(offer)
  return endedText
}

/** The deleted bytes then leave the browser's storage. */
export function endUndo(ticket: number): void {
  withdrawUndo(ticket)
  void ask('files.forget', ticket)
}

/** The deletes that found no room in the database. A worker has no localStorage, so the page stores them. */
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
      notify({ tone: 'error', text: t`The browser has no room even to record the delete, so a reload may undo it.` })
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
        const text = withdrawUndo(news.ticket)
        if (text) notify({ tone: 'info', text, lasts: true })
      } else {
        for (const ticket of undoOffers.keys()) endUndo(ticket)
        const text = t`This site’s data was cleared in the browser, so the files that were saved here are gone. If you exported the workspace, import it to get them back.`
        notify({ tone: 'info', text, lasts: true })
      }
    }
  }
  for (const ticket of undoOffers.keys()) withdrawUndo(ticket)
}

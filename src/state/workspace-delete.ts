import { EXAMPLE } from '../core/scenario/example'
import { setupOf } from '../core/scenario/scenario'
import type { Removed } from '../worker/files/deletes'
import { ask } from './ask'
import { answered, notify } from './notices'
import { updateSetup, useScenario } from './scenario'
import { transfer } from './transfers'
import { endVisit } from './visit'
import { useLastMove } from './workspace-actions'
import { endUndo, undoOffers, withdrawUndo } from './workspace-news'

/** `undo` tells whether it worked. If it did not, it is offered again for as long as it can. */
function offerUndo({ ticket, expired }: Removed, text: string, what: string, undo: () => Promise<boolean>): void {
  const offer = { label: 'Undo', run, decline: () => endUndo(ticket) }
  const show = (): void => notify({ tone: 'info', text, action: offer })
  async function run(): Promise<void> {
    if (await undo()) undoOffers.delete(ticket)
    else if (undoOffers.has(ticket)) show()
  }
  if (expired !== undefined) withdrawUndo(expired)
  undoOffers.set(ticket, { offer, what })
  show()
}

export async function deleteEntry(path: string, verb: 'Deleted' | 'Forgot'): Promise<void> {
  const outcome = await ask('files.remove', path)
  if (!answered(outcome)) return
  useLastMove.setState({ from: path, to: undefined })
  offerUndo(outcome.answer, `${verb} ${path}.`, `Deleting ${path}`, async () => {
    const restored = await transfer('Restoring', 'files.restore', outcome.answer.ticket)
    if (!answered(restored)) return false
    if (restored.answer.isRenamed)
      notify({ tone: 'info', text: `Its name was taken, so it is back as ${restored.answer.path}.` })
    return true
  })
}

/** Goes back to the files and the setup of a first visit. */
export async function clearWorkspace(): Promise<void> {
  const { setup } = useScenario.getState()
  const outcome = await ask('files.clear', undefined)
  if (!answered(outcome)) return
  updateSetup(() => setupOf(EXAMPLE))
  const text = 'The workspace was cleared. You can undo this until you dismiss this notice, reload or close the tab.'
  offerUndo(outcome.answer, text, 'Clearing the workspace', async () => {
    await endVisit()
    const restored = await transfer('Restoring', 'files.unclear', { ticket: outcome.answer.ticket, setup })
    if (!answered(restored)) return false
    const { firstRenamed } = restored.answer
    updateSetup(() => restored.answer.setup)
    if (firstRenamed)
      notify({ tone: 'info', text: `A name was taken meanwhile, so both are kept, as with ${firstRenamed}.` })
    return true
  })
}

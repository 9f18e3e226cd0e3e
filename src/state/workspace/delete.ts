import { FIRST_SETUPS, savedSetupOf } from '../../example/example-sizes'
import type { Removed } from '../../worker/files/deletes'
import { ask } from '../worker/ask'
import { answered, notify } from '../notices/notices'
import { useScenario } from '../scenario/scenario'
import { runWork } from '../worker/work'
import { closeTemporary, useTemporary } from './temporary'
import { endUndo, undoOffers, withdrawUndo } from './news'
import { adoptSetup } from './storage'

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
  if (useTemporary.getState().temporary) {
    // There is nothing to bring the file back to once its temporary workspace has ended.
    const stop = useTemporary.subscribe(() => {
      stop()
      endUndo(outcome.answer.ticket)
    })
  }
  offerUndo(outcome.answer, `${verb} ${path}.`, `Deleting ${path}`, async () => {
    const restored = await runWork('files.restore', outcome.answer.ticket, { label: 'Restoring' })
    if (!answered(restored)) return false
    if (restored.answer.isRenamed)
      notify({ tone: 'info', text: `Its name was taken, so it is back as ${restored.answer.path}.` })
    return true
  })
}

/** Goes back to the files and the setup of a first visit. */
export async function clearWorkspace(): Promise<void> {
  const setup = savedSetupOf(useScenario.getState())
  const outcome = await ask('files.clear', undefined)
  if (!answered(outcome)) return
  await adoptSetup(savedSetupOf(FIRST_SETUPS))
  const text = 'The workspace was cleared. That is final once you dismiss this notice, reload or close the tab.'
  offerUndo(outcome.answer, text, 'Clearing the workspace', async () => {
    if (!(await closeTemporary())) return false
    const restored = await runWork('files.unclear', { ticket: outcome.answer.ticket, setup }, { label: 'Restoring' })
    if (!answered(restored)) return false
    const { firstRenamed } = restored.answer
    await adoptSetup(restored.answer.setup)
    if (firstRenamed)
      notify({ tone: 'info', text: `A name was taken meanwhile, so both are kept, as with ${firstRenamed}.` })
    return true
  })
}

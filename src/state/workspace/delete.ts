import { t } from '@lingui/core/macro'
import { isLocal } from '../../core/fs/namespace'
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
function offerUndo({ ticket, expired }: Removed, text: string, endedText: string, undo: () => Promise<boolean>): void {
  const offer = { label: t`Undo`, run, decline: () => endUndo(ticket) }
  const show = (): void => notify({ tone: 'info', text, action: offer })
  async function run(): Promise<void> {
    if (await undo()) undoOffers.delete(ticket)
    else if (undoOffers.has(ticket)) show()
  }
  if (expired !== undefined) withdrawUndo(expired)
  undoOffers.set(ticket, { offer, endedText })
  show()
}

export async function deleteEntry(path: string): Promise<void> {
  const outcome = await ask('files.remove', path)
  if (!answered(outcome)) return
  if (useTemporary.getState().temporary) {
    // There is nothing to bring the file back to once its temporary workspace has ended.
    const stop = useTemporary.subscribe(() => {
      stop()
      endUndo(outcome.answer.ticket)
    })
  }
  const text = isLocal(path) ? t`Removed ${path} from the workspace. Your disk is unchanged.` : t`Deleted ${path}.`
  const endedText = t`Deleting ${path} can no longer be undone, because the deleted files were erased to make room.`
  offerUndo(outcome.answer, text, endedText, async () => {
    const restored = await runWork('files.restore', outcome.answer.ticket, { label: t`Restoring` })
    if (!answered(restored)) return false
    const { isRenamed, path: newPath } = restored.answer
    if (isRenamed)
      notify({ tone: 'info', text: t`The old name was taken meanwhile, so it was restored as ${newPath}.` })
    return true
  })
}

/** Goes back to the files and the setup that a new user starts with. */
export async function clearWorkspace(): Promise<void> {
  const setup = savedSetupOf(useScenario.getState())
  const outcome = await ask('files.clear', undefined)
  if (!answered(outcome)) return
  await adoptSetup(savedSetupOf(FIRST_SETUPS))
  const text = t`The workspace was cleared. That is final once you dismiss this notice, reload or close the tab.`
  const endedText = t`Clearing the workspace can no longer be undone, because the deleted files were erased to make room.`
  offerUndo(outcome.answer, text, endedText, async () => {
    if (!(await closeTemporary())) return false
    const restored = await runWork('files.undoClear', { ticket: outcome.answer.ticket, setup }, { label: t`Restoring` })
    if (!answered(restored)) return false
    const { firstRenamed } = restored.answer
    await adoptSetup(restored.answer.setup)
    if (firstRenamed)
      notify({
        tone: 'info',
        text: t`Where a name was taken meanwhile, the restored file has a new one, such as ${firstRenamed}.`,
      })
    return true
  })
}

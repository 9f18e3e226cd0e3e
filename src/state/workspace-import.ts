import { formatCount } from '../core/sizes'
import { answered, notify } from './notices'
import { updateSetup } from './scenario'
import { transfer } from './transfers'
import { endVisit } from './visit'
import { askToPersist } from './workspace-storage'

/** The setup that was open stays one undo away. */
export async function importWorkspace(file: File): Promise<void> {
  await endVisit()
  const outcome = await transfer('Importing', 'files.importAll', file)
  if (!answered(outcome)) return
  const { setup, addedCount, renamedCount, firstRenamed } = outcome.answer
  askToPersist()
  await endVisit()
  updateSetup(() => setup)
  const clashes = ` ${formatCount(renamedCount)} met a name that was taken; both are kept, as with ${firstRenamed}.`
  notify({
    tone: 'info',
    text: `Workspace imported. New files: ${formatCount(addedCount)}.${firstRenamed ? clashes : ''}`,
  })
}

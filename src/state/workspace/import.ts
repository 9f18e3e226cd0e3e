import { savedSetupOf } from '../../example/example-sizes'
import { formatCount } from '../../core/model/sizes'
import type { Imported } from '../../worker/files/archive'
import { ask } from '../worker/ask'
import { answered, notify } from '../notices/notices'
import { useScenario } from '../scenario/scenario'
import { runWork } from '../worker/work'
import { closeTemporary } from './temporary'
import { adoptSetup, askToPersist, useStorage } from './storage'

function report({ addedCount, renamedCount, firstRenamed, droppedCount, localCount }: Imported): string {
  return [
    `Workspace imported. New files: ${formatCount(addedCount)}.`,
    addedCount === 0 && 'All of its files were here already.',
    firstRenamed && `${formatCount(renamedCount)} met a name that was taken; both are kept, as with ${firstRenamed}.`,
    droppedCount > 0 && 'An export has no bytes of dropped files, so drop those again to read them.',
    localCount > 0 && 'Its output on file:/// lasts only until this tab is reloaded or closed.',
  ]
    .filter(Boolean)
    .join(' ')
}

/** The setup that was open stays one undo away. */
export async function importWorkspace(file: File): Promise<void> {
  if (!(await closeTemporary())) return
  const outcome = await runWork('files.importAll', file, { label: 'Importing' })
  if (!answered(outcome)) return
  askToPersist()
  if (await closeTemporary()) {
    await adoptSetup(outcome.answer.setup)
    // It may equal the open setup, which the browser has erased with the files.
    const { storageProblem } = useStorage.getState()
    if (!storageProblem || storageProblem === 'private')
      await ask('files.saveSetup', savedSetupOf(useScenario.getState()))
  }
  notify({ tone: 'info', text: report(outcome.answer) })
}

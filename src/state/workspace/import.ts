import { plural, t } from '@lingui/core/macro'
import { savedSetupOf } from '../../example/example-sizes'
import { formatCount } from '../../core/model/sizes'
import { joinSentences } from '../../wording/joins'
import type { Imported } from '../../worker/files/archive'
import { ask } from '../worker/ask'
import { answered, notify } from '../notices/notices'
import { useScenario } from '../scenario/scenario'
import { runWork } from '../worker/work'
import { closeTemporary } from './temporary'
import { adoptSetup, askToPersist, useStorage } from './storage'

function report({ addedCount, renamedCount, firstRenamed, droppedCount, localCount }: Imported): string {
  const added = formatCount(addedCount)
  return joinSentences([
    t`Workspace imported. New files: ${added}.`,
    addedCount === 0 && t`All of its files were here already.`,
    firstRenamed &&
      plural(renamedCount, {
        one: `# name was taken, so that file or folder was imported as ${firstRenamed}.`,
        other: `# names were taken, so those files or folders were imported under new ones, such as ${firstRenamed}.`,
      }),
    droppedCount > 0 &&
      t`An export does not hold the contents of dropped files, so drop those files again to read them.`,
    localCount > 0 && t`Its output on file:/// lasts only until this tab is reloaded or closed.`,
  ])
}

/** The setup that was open stays one undo away. */
export async function importWorkspace(file: File): Promise<void> {
  if (!(await closeTemporary())) return
  const outcome = await runWork('files.importAll', file, { label: t`Importing` })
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

import { plural, t } from '@lingui/core/macro'
import { savedSetupOf } from '../../example/example-sizes'
import type { DroppedFiles } from '../../worker/files/archive'
import { answered, notify } from '../notices/notices'
import { useScenario } from '../scenario/scenario'
import { runWork } from '../worker/work'
import { useTemporary, type TemporaryWorkspace } from './temporary'

const TEMPORARY_LEFT_OUT: Record<TemporaryWorkspace['kind'], () => string> = {
  lesson: () =>
    t`The export holds your own workspace, and leaves out the files and settings of this lesson. To keep those, use Share and choose a scenario file.`,
  exercise: () =>
    t`The export holds your own workspace, and leaves out the files and settings of this exercise. To keep those, use Share and choose a scenario file.`,
  example: () =>
    t`The export holds your own workspace, and leaves out the files and settings of this example. To keep those, use Share and choose a scenario file.`,
  link: () =>
    t`The export holds your own workspace, and leaves out the files and settings of this shared link. To keep those, use Share and choose a scenario file.`,
  file: () =>
    t`The export holds your own workspace, and leaves out the files and settings of this scenario file. To keep those, use Share and choose a scenario file.`,
}

function droppedLeftOut({ count, firstName = '' }: DroppedFiles): string {
  return plural(count, {
    one: `The export leaves out the contents of the dropped file ${firstName}, and holds only its name and size. To include it, put it on HDFS and export again.`,
    other: `The export leaves out the contents of # dropped files, such as ${firstName}, and holds only their names and sizes. To include them, put them on HDFS and export again.`,
  })
}

/** Exports the user's own workspace, whatever is on the screen, and says what that leaves out. */
export async function exportWorkspace(download: (blob: Blob, name: string) => void): Promise<void> {
  const { temporary } = useTemporary.getState()
  const setup = savedSetupOf(temporary?.home.scenario ?? useScenario.getState())
  const outcome = await runWork('files.exportAll', setup, { label: t`Exporting` })
  if (!answered(outcome)) return
  const { blob, dropped } = outcome.answer
  download(blob, 'workspace.splitscope')
  // The browser's own dialog may cover these for a while.
  if (temporary) notify({ tone: 'info', text: TEMPORARY_LEFT_OUT[temporary.kind](), lasts: true })
  if (dropped.count > 0) notify({ tone: 'info', text: droppedLeftOut(dropped), lasts: true })
}

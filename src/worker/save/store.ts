import { isLocal } from '../../core/fs/namespace'
import type { Job } from '../../core/model/job'
import type { Step } from '../../core/output/committer'
import type { Folder } from '../../core/output/output-folder'
import type { WriteProgress } from '../../core/output/part-files'
import { checkIsFree, writeOutput, type SaveJob, type SpoolRange } from '../../core/output/save'
import { TemporaryWorkspace } from '../../stores/temporary-workspace'
import type { Change, Workspace } from '../../stores/workspace'

export type SaveProgress = {
  stage: 'writing' | 'storing'
  doneBytes: number
  totalBytes: number
} & Partial<WriteProgress>

/** The committed folder enters the workspace in one batch, so a save that stops anywhere leaves nothing behind. */
export async function saveInto(
  workspace: Workspace,
  save: SaveJob,
  job: Job<SaveProgress>,
): Promise<Array<Step<SpoolRange>>> {
  const staged = (stage: SaveProgress['stage']): Job<Omit<SaveProgress, 'stage'>> => ({
    ...job,
    progress: (progress) => job.progress({ ...progress, stage }),
  })
  // Storing copies what is kept. Other output must not depend on a dropped file staying as it is.
  const { committer, blobOf } = await writeOutput(save, isLocal(save.target.uri), staged('writing'))

  const changes: Change[] = []
  async function gather(folder: Folder<SpoolRange>, uri: string): Promise<void> {
    changes.push({ op: 'mkdirs', path: uri })
    for (const [name, entry] of folder) {
      await job.pace()
      if (entry instanceof Map) await gather(entry, `${uri}/${name}`)
      else changes.push({ op: 'put', path: `${uri}/${name}`, content: { origin: 'stored', blob: blobOf(entry) } })
    }
  }
  await gather(committer.folder.root, save.target.uri)
  checkIsFree(workspace.namespace, save.target)
  await workspace.apply(changes, staged('storing'))
  if (workspace instanceof TemporaryWorkspace) workspace.markAsOutput(save.target.uri)
  return committer.steps
}

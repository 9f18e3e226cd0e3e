import { isLocal } from '../../core/fs/namespace'
import type { Job } from '../../core/model/job'
import type { CommitStep } from '../../core/output/committer'
import type { Folder } from '../../core/output/output-folder'
import type { WriteProgress } from '../../core/output/output-writer'
import { checkIsFree, writeOutput, type SaveJob, type SpoolRange } from '../../core/output/save'
import { TemporaryWorkspace } from '../../stores/temporary-workspace'
import type { Change, Content, Workspace } from '../../stores/workspace'

export type SaveProgress = {
  phase: 'writing' | 'storing'
  doneBytes: number
  totalBytes: number
} & Partial<WriteProgress>

/** The committed folder enters the workspace in one batch, so a save that stops anywhere leaves nothing behind. */
export async function saveInto(
  workspace: Workspace,
  save: SaveJob,
  job: Job<SaveProgress>,
): Promise<Array<CommitStep<SpoolRange>>> {
  const inPhase = (phase: SaveProgress['phase']): Job<Omit<SaveProgress, 'phase'>> => ({
    ...job,
    progress: (progress) => job.progress({ ...progress, phase }),
  })
  // Output that is stored in the browser is copied then. Local output is copied now, since its input may change.
  const { committer, all } = await writeOutput(save, isLocal(save.target.uri), inPhase('writing'))

  const contentOf = ({ start, size }: SpoolRange): Content => ({
    origin: 'stored',
    blob: all,
    range: { start, end: start + size },
  })
  const changes: Change[] = []
  async function gather(folder: Folder<SpoolRange>, uri: string): Promise<void> {
    changes.push({ op: 'mkdirs', path: uri })
    for (const [name, entry] of folder) {
      await job.pace()
      if (entry instanceof Map) await gather(entry, `${uri}/${name}`)
      else changes.push({ op: 'put', path: `${uri}/${name}`, content: contentOf(entry) })
    }
  }
  await gather(committer.folder.root, save.target.uri)
  checkIsFree(workspace.namespace, save.target)
  await workspace.apply(changes, inPhase('storing'))
  if (workspace instanceof TemporaryWorkspace) workspace.markAsOutput(save.target.uri)
  return committer.steps
}

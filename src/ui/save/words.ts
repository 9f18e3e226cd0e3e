import { nameOf } from '../../core/fs/path'
import type { Algorithm, CommitStep } from '../../core/output/committer'
import type { Operation } from '../../core/output/output-folder'
import { formatCount } from '../../core/model/sizes'

export const COMMITTER_NAMES: Record<Algorithm, string> = {
  v1: 'Algorithm 1',
  v2: 'Algorithm 2',
  direct: 'Direct committer',
}

/** Spark ships no such class, so this one stands for any. */
export const DIRECT_CLASS = 'com.example.DirectOutputCommitter'

export function actorOf({ by }: CommitStep<unknown>): string {
  return by ? `task ${formatCount(by.task)}.${by.attempt}` : 'driver'
}

/** The last name of a path, without the job's id, which is the same in all of them. */
function shortName(path: string): string {
  if (path === '_temporary/0') return path
  return nameOf(path).replace(/^(attempt|task)_.*_m_/, '$1_…')
}

export function summaryOf(operation: Operation<unknown>): string {
  if (operation.op !== 'rename') return `${operation.op} ${shortName(operation.path)}`
  const [from, to] = [operation.path, operation.to].map(shortName)
  return from === to ? `rename ${from} into place` : `rename to ${to}`
}

/** Why a step is taken. */
export function reasonFor(step: CommitStep<unknown> | undefined, algorithm: Algorithm): string {
  if (!step) return 'Nothing has happened yet. Spark has only checked that the output folder does not exist.'
  const { phase, operation } = step
  if (operation.path.endsWith('.crc')) return 'The local filesystem keeps a hidden file of checksums beside each file.'
  switch (phase) {
    case 'setupJob':
      return 'The driver sets the job up. Readers skip names that start with _, so unfinished work is safe in _temporary.'
    case 'write':
      if (operation.op === 'write') return 'The attempt writes the rest of its records, and closes the file.'
      return algorithm === 'direct'
        ? 'The attempt writes straight to the final name, in place of any file that is there. Readers see it at once.'
        : 'Each attempt of a task writes in a folder of its own, so no attempt can harm another.'
    case 'commitTask':
      if (operation.op === 'delete') return 'The task removes its attempt folder, which is now empty.'
      return algorithm === 'v1'
        ? 'Task commit: one rename marks this attempt as the one that counts. Readers still see nothing.'
        : 'Task commit: the part moves straight into the output folder. Readers see it, though the job may still fail.'
    case 'abortTask':
      return 'Task abort: the attempt’s folder goes, with whatever it had written.'
    case 'commitJob':
      return 'Job commit: every task is done, and the driver moves their parts into place, one at a time.'
    case 'cleanupJob':
      return 'The driver cleans up: _temporary goes, with whatever is left in it.'
    case 'mark':
      return 'Last of all comes the empty _SUCCESS, which says that the job was committed.'
    case 'abortJob':
      return 'Job abort: _temporary goes. Nothing outside it is taken back.'
  }
}

/** What Spark logs for a direct committer when spark.speculation is on. */
export function speculationWarning(className: string): string {
  return (
    `${className} may be an output committer that writes data directly to the final location. Because speculation is ` +
    'enabled, this output committer may cause data loss (see the case in SPARK-10063). If possible, please use an ' +
    'output committer that does not have this behavior (e.g. FileOutputCommitter).'
  )
}

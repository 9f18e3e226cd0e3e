import { t } from '@lingui/core/macro'
import { nameOf } from '../../core/fs/path'
import type { Algorithm, AttemptId, CommitStep } from '../../core/output/committer'
import type { Operation } from '../../core/output/output-folder'
import { formatCount } from '../../core/model/sizes'
import { asCode } from '../../wording/as-code'

export function committerName(algorithm: Algorithm): string {
  return { v1: t`Algorithm 1`, v2: t`Algorithm 2`, direct: t`Direct committer` }[algorithm]
}

/** Spark ships no such class, so this one stands for any. */
export const DIRECT_CLASS = 'com.example.DirectOutputCommitter'

/** As in Spark's logs, where 2.1 is the second attempt of task 2. */
export const attemptNumber = ({ task, attempt }: AttemptId): string => `${formatCount(task)}.${attempt}`

export function attemptLabel(by: AttemptId): string {
  const id = attemptNumber(by)
  return t`task ${id}`
}

export function actorOf({ by }: CommitStep<unknown>): string {
  return by ? attemptLabel(by) : t`driver`
}

/** The last name of a path, without the job's id, which is the same in all of them. */
function shortName(path: string): string {
  if (path === '_temporary/0') return path
  return nameOf(path).replace(/^(attempt|task)_.*_m_/, '$1_…')
}

export function summaryOf(operation: Operation<unknown>): string {
  if (operation.op !== 'rename') return `${operation.op} ${shortName(operation.path)}`
  const [from, to] = [operation.path, operation.to].map(shortName)
  return from === to ? t`rename ${from} into place` : t`rename to ${to}`
}

/** Why a step is taken. */
export function reasonFor(step: CommitStep<unknown> | undefined, algorithm: Algorithm): string {
  if (!step) return t`Nothing has happened yet. Spark has only checked that the output folder does not exist.`
  const { phase, operation } = step
  if (operation.path.endsWith('.crc')) return t`The local filesystem keeps a hidden file of checksums beside each file.`
  switch (phase) {
    case 'setupJob':
      return t`The driver sets the job up. Readers skip names that start with _, so unfinished work is safe in _temporary.`
    case 'write':
      if (operation.op === 'write') return t`The attempt writes the rest of its records, and closes the file.`
      return algorithm === 'direct'
        ? t`The attempt writes straight to the final name, in place of any file that is there. Readers see it at once.`
        : t`Each attempt of a task writes in a folder of its own, so attempts cannot overwrite each other’s files.`
    case 'commitTask':
      if (operation.op === 'delete') return t`The task removes its attempt folder, which is now empty.`
      return algorithm === 'v1'
        ? t`Task commit: one rename marks this attempt as the one that counts. Readers still see nothing.`
        : t`Task commit: the part moves straight into the output folder. Readers see it, though the job may still fail.`
    case 'abortTask':
      return t`Task abort: the attempt’s folder is deleted, with whatever it had written.`
    case 'commitJob':
      return t`Job commit: every task is done, and the driver moves their parts into place, one at a time.`
    case 'cleanupJob':
      return t`The driver deletes _temporary, with whatever is left in it.`
    case 'mark':
      return t`Last, the driver writes the empty file _SUCCESS, which says that the job was committed.`
    case 'abortJob':
      return t`Job abort: the driver deletes _temporary. Files that are already in the output folder stay there.`
  }
}

/** What Spark logs for a direct committer when spark.speculation is on. */
export function speculationWarning(className: string): string {
  return asCode(
    `${className} may be an output committer that writes data directly to the final location. Because speculation is enabled, this output committer may cause data loss (see the case in SPARK-10063). If possible, please use an output committer that does not have this behavior (e.g. FileOutputCommitter).`,
  )
}

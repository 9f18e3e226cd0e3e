import { t } from '@lingui/core/macro'
import type { Algorithm, AttemptId } from '../../core/output/committer'
import { partName } from '../../core/output/names'
import {
  RECORDS_PER_TASK,
  TASK_COUNT,
  lossesIn,
  play,
  type Move,
  type Readback,
  type Sandbox,
} from '../../core/output/sandbox'
import { joinSentences } from '../../wording/joins'
import { attemptNumber } from './words'

const total = TASK_COUNT * RECORDS_PER_TASK

export function outcomeWords({ records, verdict }: Readback): string {
  const words: Record<Readback['verdict'], string> = {
    nothing: t`${records} of ${total} records, no file is visible`,
    partial: t`${records} of ${total} records, incomplete and no _SUCCESS`,
    unmarked: t`${records} of ${total} records, but no _SUCCESS`,
    complete: t`${records} of ${total} records, complete`,
    lost: t`${records} of ${total} records, although _SUCCESS exists`,
  }
  return words[verdict]
}

export const readerGetsWords = ({ records }: Readback): string => t`A reader now gets ${records} of ${total} records.`

type AttemptKind = 'first' | 'retry' | 'speculative'
type SentencesByKind = Record<AttemptKind, string>

function kindOf({ task, attempt }: AttemptId, { speculative }: Sandbox): AttemptKind {
  if (speculative.some((each) => each.task === task && each.attempt === attempt)) return 'speculative'
  return attempt === 0 ? 'first' : 'retry'
}

const replaced = (id: string, part: string): SentencesByKind => ({
  first: t`The first attempt (task ${id}) replaced the finished ${part} and was killed halfway.`,
  retry: t`The retry (task ${id}) replaced the finished ${part} and was killed halfway.`,
  speculative: t`The speculative attempt (task ${id}) replaced the finished ${part} and was killed halfway.`,
})

const launched = (id: string): SentencesByKind => ({
  first: t`The first attempt (task ${id}) is launched, and has not opened its file yet.`,
  retry: t`The retry (task ${id}) is launched, and has not opened its file yet.`,
  speculative: t`The speculative attempt (task ${id}) is launched, and has not opened its file yet.`,
})

const killed = (id: string): SentencesByKind => ({
  first: t`The first attempt (task ${id}) is killed.`,
  retry: t`The retry (task ${id}) is killed.`,
  speculative: t`The speculative attempt (task ${id}) is killed.`,
})

const failed = (id: string): SentencesByKind => ({
  first: t`The first attempt (task ${id}) fails.`,
  retry: t`The retry (task ${id}) fails.`,
  speculative: t`The speculative attempt (task ${id}) fails.`,
})

export function verdictWords({ verdict }: Readback, sandbox: Sandbox): string {
  const verdicts: Record<Readback['verdict'], string> = {
    nothing: t`No part file is visible, so a reader cannot mistake unfinished output for the result.`,
    partial: t`textFile does not look for _SUCCESS, so it reads the incomplete output without an error.`,
    unmarked: t`Without _SUCCESS, the reader cannot know that the output is complete.`,
    complete: t`The output is complete, and _SUCCESS says so.`,
    lost: t`The job succeeded, and nothing shows the loss.`,
  }
  const losses = verdict === 'lost' ? lossesIn(sandbox) : []
  const causes = losses.map((by) => replaced(attemptNumber(by), partName(by.task))[kindOf(by, sandbox)])
  return joinSentences([...causes, verdicts[verdict]])
}

/** What the last move did, where it changed no file. The last operation then belongs to an earlier move. */
export function describeMoveWithoutOperation(algorithm: Algorithm, moves: readonly Move[]): string | undefined {
  const [move, sandbox] = [moves.at(-1), play(algorithm, moves)]
  if (!move || sandbox.steps.length > play(algorithm, moves.slice(0, -1)).steps.length) return undefined
  const remains = t`A direct committer undoes nothing, so what was written stays in the output folder.`
  if (!('task' in move)) {
    return joinSentences([t`The job is aborted.`, sandbox.steps.length > 0 ? remains : t`Nothing was written.`])
  }
  const [id, kind] = [attemptNumber(move), kindOf(move, sandbox)]
  if (move.action === 'launch') return launched(id)[kind]
  const ending = sandbox.tasks[move.task][move.attempt] === 'killed' ? killed(id) : failed(id)
  const hasWritten = sandbox.steps.some(({ by }) => by?.task === move.task && by.attempt === move.attempt)
  return joinSentences([ending[kind], hasWritten ? remains : t`It had not opened its file, so nothing changes.`])
}

import type { Algorithm, AttemptId } from '../../core/output/committer'
import { SUCCESS, partName } from '../../core/output/names'
import { lossesIn, play, type Move, type Readback, type Sandbox } from '../../core/output/sandbox'

export const SHORT_VERDICTS: Record<Readback['verdict'], string> = {
  nothing: 'nothing visible',
  partial: `partial, no ${SUCCESS}`,
  unmarked: `no ${SUCCESS}`,
  complete: 'complete',
  lost: `yet with ${SUCCESS}`,
}

const LONG_VERDICTS: Record<Readback['verdict'], string> = {
  nothing: 'No part is visible, so none can be taken for the result.',
  partial: `textFile does not look for ${SUCCESS}, so it reads them without complaint.`,
  unmarked: `Without ${SUCCESS} it cannot know that these are all.`,
  complete: `The output is complete, and ${SUCCESS} says so.`,
  lost: 'The job succeeded, and nothing shows the loss.',
}

function attemptName({ task, attempt }: AttemptId, { speculative }: Sandbox): string {
  const isSpeculative = speculative.some((each) => each.task === task && each.attempt === attempt)
  const kind = isSpeculative ? 'speculative attempt' : attempt === 0 ? 'first attempt' : 'retry'
  return `The ${kind} (task ${task}.${attempt})`
}

export function verdictWords({ verdict }: Readback, sandbox: Sandbox): string {
  const losses = verdict === 'lost' ? lossesIn(sandbox) : []
  const causes = losses.map(
    (by) => `${attemptName(by, sandbox)} replaced the finished ${partName(by.task)} and was killed halfway.`,
  )
  return [...causes, LONG_VERDICTS[verdict]].join(' ')
}

/** What the last move did, where it changed no file. The last operation then belongs to an earlier move. */
export function quietMoveWords(algorithm: Algorithm, moves: readonly Move[]): string | undefined {
  const [move, sandbox] = [moves.at(-1), play(algorithm, moves)]
  if (!move || sandbox.steps.length > play(algorithm, moves.slice(0, -1)).steps.length) return undefined
  const remains = 'A direct committer takes nothing back, so what was written stays in the output folder.'
  if (!('task' in move)) return `The job is aborted. ${sandbox.steps.length > 0 ? remains : 'Nothing was written.'}`
  const name = attemptName(move, sandbox)
  if (move.action === 'launch') return `${name} is launched, and has not opened its file yet.`
  const ends = `${name} ${sandbox.tasks[move.task][move.attempt] === 'killed' ? 'is killed' : 'fails'}`
  const hasWritten = sandbox.steps.some(({ by }) => by?.task === move.task && by.attempt === move.attempt)
  return hasWritten ? `${ends}. ${remains}` : `${ends} before it opens its file, so nothing changes.`
}

import { t } from '@lingui/core/macro'
import { nameOf, parentOf } from '../../core/fs/path'
import type { Move, Moved } from '../../worker/files/move'
import type { AnswerOf, Outcome } from '../../worker/protocol'
import { ask } from '../worker/ask'
import { answered, notify, withdraw } from '../notices/notices'
import { useScenario } from '../scenario/scenario'
import { useTemporary } from './temporary'
import { followMove } from './actions'

let withdrawLast: (() => void) | undefined

/** The offer lasts until the next move, or until what was moved is no longer where it went. */
function offerUndo(moved: Moved): void {
  const { from, to } = moved
  async function undo(): Promise<void> {
    end()
    if (answered(await ask('editing.moveBack', moved))) await followMove(to, from)
    else offerUndo(moved)
  }
  const action = { label: t`Undo`, run: undo }
  const stops = [
    useTemporary.subscribe(end),
    useScenario.subscribe(async (now, before) => {
      if (now.filesRevision === before.filesRevision) return
      const outcome = await ask('editing.exists', to)
      if (outcome.kind === 'answered' && !outcome.answer) end()
    }),
  ]
  function end(): void {
    withdraw(action)
    for (const stop of stops) stop()
  }
  withdrawLast?.()
  withdrawLast = end
  const name = nameOf(to)
  const text = parentOf(from) === parentOf(to) ? t`Renamed ${from} to ${name}.` : t`Moved ${from} to ${to}.`
  notify({ tone: 'info', text, action })
}

export async function moveEntry(move: Move): Promise<Outcome<AnswerOf<'editing.move'>>> {
  const outcome = await ask('editing.move', move)
  if (outcome.kind === 'answered' && 'to' in outcome.answer && outcome.answer.to !== move.path) {
    await followMove(move.path, outcome.answer.to)
    offerUndo(outcome.answer)
  }
  return outcome
}

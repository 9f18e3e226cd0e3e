import { useState, type ReactNode } from 'react'
import { locate } from '../../core/fs/namespace'
import { nameOf } from '../../core/fs/path'
import { moveEntry } from '../../state/workspace/move'
import type { Move } from '../../worker/files/move'
import type { Outcome } from '../../worker/protocol'
import { refusalOf } from '../shared/refusal'
import { visible } from '../shared/text'
import { ActionForm } from './ActionForm'

export function MoveForm({ path, onDone }: { path: string; onDone(): void }): ReactNode {
  const [question, setQuestion] = useState<{ target: string; error?: string }>()
  const shown = (uri: string): string => uri.slice(locate(path).store.length)

  async function move(to: string, meaning?: Move['meaning']): Promise<Outcome<unknown>> {
    const outcome = await moveEntry({ path, to, meaning })
    if (outcome.kind !== 'answered') return outcome
    if ('unclear' in outcome.answer) setQuestion({ target: outcome.answer.unclear })
    else onDone()
    return outcome
  }

  async function answer(target: string, meaning: Move['meaning']): Promise<void> {
    setQuestion({ target, error: await refusalOf(() => move(target, meaning)) })
  }

  return (
    <>
      <ActionForm
        label="Rename or move to"
        initial={shown(path)}
        hint="Type a folder to move it there."
        button="Move"
        run={move}
        onEdit={() => setQuestion(undefined)}
      />
      {question && (
        <div className="stack" role="group" aria-label="New folder or new name">
          <p role="status">
            <code>{visible(shown(question.target))}</code> does not exist yet. Is it a new folder for{' '}
            <code>{visible(nameOf(path))}</code>, or its new name?
          </p>
          <div className="row">
            <button
              type="button"
              className="button primary"
              autoFocus
              onClick={() => answer(question.target, 'folder')}
            >
              Move into a new folder
            </button>
            <button type="button" className="button" onClick={() => answer(question.target, 'name')}>
              Use as the new name
            </button>
          </div>
          {question.error && (
            <p className="error-text" role="alert">
              {question.error}
            </p>
          )}
        </div>
      )}
    </>
  )
}

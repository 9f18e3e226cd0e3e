import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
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
    if ('ambiguous' in outcome.answer) setQuestion({ target: outcome.answer.ambiguous })
    else onDone()
    return outcome
  }

  async function answer(target: string, meaning: Move['meaning']): Promise<void> {
    setQuestion({ target, error: await refusalOf(() => move(target, meaning)) })
  }

  const [name, targetPath] = [visible(nameOf(path)), question && visible(shown(question.target))]
  return (
    <>
      <ActionForm
        label={t`Rename or move to`}
        initial={shown(path)}
        hint={t`Type a folder to move it there.`}
        button={t`Move`}
        run={move}
        onEdit={() => setQuestion(undefined)}
      />
      {question && (
        <div className="stack" role="group" aria-label={t`New folder or new name`}>
          <p role="status">
            <Trans>
              <code>{targetPath}</code> does not exist yet. Is it a new folder for <code>{name}</code>, or its new name?
            </Trans>
          </p>
          <div className="row">
            <button
              type="button"
              className="button primary"
              autoFocus
              onClick={() => answer(question.target, 'folder')}
            >
              <Trans>Move into a new folder</Trans>
            </button>
            <button type="button" className="button" onClick={() => answer(question.target, 'name')}>
              <Trans>Use as the new name</Trans>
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

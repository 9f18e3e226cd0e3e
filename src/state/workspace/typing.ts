import { t } from '@lingui/core/macro'
import { failureText } from '../../wording/failures'
import type { Typed, Typing } from '../../worker/files/typing'
import { ask } from '../worker/ask'
import { notify } from '../notices/notices'
import { inTurn, useTemporary } from './temporary'
import { followMove, makeInput } from './actions'
import { askToPersist } from './storage'

export interface TextSaverState {
  path?: string
  /** Why the latest text is not in the file. */
  error?: string
  isDeleted?: boolean
}

/** Writes what is typed, one write at a time and always the latest. It goes on after the editor closes. */
export class TextSaver {
  private readonly temporary = useTemporary.getState().temporary
  /** The latest text, until it is in the file. */
  private unsaved?: Typed
  private state: TextSaverState

  constructor(
    private before: Typing['before'],
    private readonly onChange: (state: TextSaverState) => void,
  ) {
    this.state = { path: before?.path }
  }

  write(typed: Typed): void {
    this.unsaved = typed
    this.take(async () => {
      if (this.unsaved === typed) await this.save(typed)
    })
  }

  /** Looks for the file after the files have changed, in this tab or in another. */
  follow(): void {
    this.take(async () => {
      const { before } = this
      if (!before) return
      const outcome = await ask('editing.findEdited', { path: before.path, id: before.id })
      if (outcome.kind !== 'answered') return
      if (!outcome.answer) return this.end(before.path)
      this.before = { ...before, ...outcome.answer }
      if (outcome.answer.path === before.path) return
      await followMove(before.path, outcome.answer.path)
      this.report({ path: outcome.answer.path })
      // The move may be why the last write failed.
      if (this.unsaved) await this.save(this.unsaved)
    })
  }

  private take(work: () => Promise<void>): void {
    void inTurn(async () => {
      if (!this.state.isDeleted && this.temporary === useTemporary.getState().temporary) await work()
    })
  }

  private report(change: TextSaverState): void {
    this.onChange((this.state = { ...this.state, ...change }))
  }

  private async save(typed: Typed): Promise<void> {
    const { before } = this
    const outcome = await ask('editing.writeTyped', { typed, before })
    if (outcome.kind === 'failed') this.report({ error: failureText(outcome.failure) })
    if (outcome.kind !== 'answered') return
    if (!outcome.answer) return this.end(before!.path)
    const { path, id, beside } = outcome.answer
    if (this.unsaved === typed) this.unsaved = undefined
    this.before = { ...typed, path, id }
    this.report({ path, error: undefined })
    askToPersist()
    if (!before || beside) await makeInput(path)
    else if (path !== before.path) await followMove(before.path, path)
    if (beside)
      notify({ tone: 'info', text: t`${beside} was changed elsewhere, so your text is now saved as ${path}.` })
  }

  private end(path: string): void {
    this.report({ isDeleted: true })
    const { unsaved } = this
    if (!unsaved) return notify({ tone: 'info', text: t`The editor closed, because ${path} is no longer there.` })
    const saveAsNew = (): void =>
      new TextSaver(undefined, ({ error }) => error && offer(t`Your text is not saved. ${error}`)).write(unsaved)
    const offer = (text: string): void =>
      notify({ tone: 'info', text, action: { label: t`Save as a new file`, run: saveAsNew } })
    offer(t`${path} was deleted before your latest text was saved.`)
  }
}

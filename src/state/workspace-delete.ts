import { ask } from './ask'
import { answered, notify, withdraw, type Offer } from './notices'
import { transfer } from './transfers'
import { useLastMove } from './workspace-actions'

/** By their tickets. */
const undoOffers = new Map<number, Offer>()

export async function deleteEntry(path: string, verb: 'Deleted' | 'Forgot'): Promise<void> {
  const outcome = await ask('files.remove', path)
  if (!answered(outcome)) return
  useLastMove.setState({ from: path, to: undefined })
  const { ticket, expired } = outcome.answer
  const action = { label: 'Undo', run: undo }
  undoOffers.set(ticket, action)
  if (expired !== undefined) withdraw(undoOffers.get(expired)!)
  const offerUndo = (): void => notify({ tone: 'info', text: `${verb} ${path}.`, action })
  async function undo(): Promise<void> {
    const restored = await transfer('Restoring', 'files.restore', ticket)
    if (!answered(restored)) offerUndo()
    else if (restored.answer.isRenamed)
      notify({ tone: 'info', text: `Its name was taken, so it is back as ${restored.answer.path}.` })
  }
  offerUndo()
}

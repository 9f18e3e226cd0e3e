import { create } from 'zustand'
import type { AnswerOf, ArgsOf, Outcome, QueryName } from '../worker/protocol'
import { ask } from './ask'

/** A copy or a download. It goes on when the dialog that started it closes. */
interface Transfer {
  id: number
  label: string
  share?: number
  cancel(): void
}

export const useTransfers = create<{ transfers: Transfer[] }>(() => ({ transfers: [] }))

let lastId = 0

export async function transfer<Name extends QueryName>(
  label: string,
  name: Name,
  args: ArgsOf<Name>,
): Promise<Outcome<AnswerOf<Name>>> {
  const id = ++lastId
  const stop = new AbortController()
  const change = (make: (transfers: Transfer[]) => Transfer[]): void =>
    useTransfers.setState(({ transfers }) => ({ transfers: make(transfers) }))
  change((all) => [...all, { id, label, cancel: () => stop.abort() }])
  const outcome = await ask(name, args, {
    signal: stop.signal,
    onProgress(progress) {
      const { doneBytes, totalBytes } = progress as { doneBytes: number; totalBytes: number }
      change((all) => all.map((one) => (one.id === id ? { ...one, share: doneBytes / totalBytes } : one)))
    },
  })
  change((all) => all.filter((one) => one.id !== id))
  return outcome
}

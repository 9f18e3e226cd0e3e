// The one runner for work that the user starts and can cancel: copies, downloads, saves, exports and searches.
import { create } from 'zustand'
import type { AnswerOf, ArgsOf, Outcome, QueryName } from '../../worker/protocol'
import { ask } from './ask'

export interface Work {
  id: number
  /** New work with the same key takes its place. */
  key?: string
  /** Names its progress bar wherever its own button is out of sight. */
  label?: string
  progress?: unknown
  cancel(): void
}

interface WorkState {
  running: Work[]
  /** The keys of the buttons on screen, which show their own progress. */
  shownKeys: string[]
}

export const useWork = create<WorkState>(() => ({ running: [], shownKeys: [] }))

let lastId = 0

function change(make: (running: Work[]) => Work[]): void {
  useWork.setState(({ running }) => ({ running: make(running) }))
}

export function cancelWork(key: string): void {
  for (const work of useWork.getState().running) if (work.key === key) work.cancel()
}

/** It goes on, whatever becomes of the component that started it, until it ends or is cancelled. */
export async function runWork<Name extends QueryName>(
  name: Name,
  args: ArgsOf<Name>,
  { key, label }: Pick<Work, 'key' | 'label'>,
): Promise<Outcome<AnswerOf<Name>>> {
  if (key !== undefined) cancelWork(key)
  const id = ++lastId
  const controller = new AbortController()
  change((all) => [...all, { id, key, label, cancel: () => controller.abort() }])
  const outcome = await ask(name, args, {
    signal: controller.signal,
    onProgress: (progress) => change((all) => all.map((work) => (work.id === id ? { ...work, progress } : work))),
  })
  change((all) => all.filter((work) => work.id !== id))
  return outcome
}

/** For work that the page does itself. It is listed from its first report, so that quick work shows nothing. */
export async function runPageWork(
  label: string,
  work: (signal: AbortSignal, report: (share: number) => void) => Promise<void>,
): Promise<void> {
  const id = ++lastId
  const controller = new AbortController()
  const others = (all: Work[]): Work[] => all.filter((other) => other.id !== id)
  const report = (progress: number): void =>
    change((all) => [...others(all), { id, label, progress, cancel: () => controller.abort() }])
  await work(controller.signal, report).finally(() => change(others))
}

/** Work reports either its share done, or its bytes. */
export function shareOf({ progress }: Work): number | undefined {
  const done = progress as number | { doneBytes: number; totalBytes: number } | undefined
  return typeof done === 'object' ? done.doneBytes / done.totalBytes : done
}

import { t } from '@lingui/core/macro'
import { proxy, wrap, type Remote } from 'comlink'
import type { ExamplePlaces } from '../../example/example-places'
import type { Setup } from '../../core/model/scenario'
import type { AnswerOf, ArgsOf, Outcome, ProgressOf, QueryName, WorkerApi, WorkerEvent } from '../../worker/protocol'
import { loadRefusals } from '../../wording/failures'
import { spawnWorker } from './spawn-worker'

interface AskOptions<Progress> {
  signal?: AbortSignal
  onProgress?(value: Progress): void
  /** One of a quick run of questions, so the worker puts off costly reads until `sendRest`. */
  isMoving?: boolean
  /** Part of setting a new worker up, and so not held back. */
  isOpening?: boolean
}

interface Pending {
  onProgress?(value: unknown): void
  settle(outcome: Outcome<unknown>): void
}

const pending = new Map<number, Pending>()
let lastId = 0
/** Until a new worker has the user's files, a question would meet none, and a change would be lost. */
let held: Array<() => void> | undefined = []
let worker: { thread: Worker; api: Remote<WorkerApi> } | undefined

interface WorkerListeners {
  onFilesChanged(examplePlaces: ExamplePlaces): void
  onCrash(message: string): void
}

/** Starts the worker, in place of any earlier one. Questions that were open then fail. */
export function startWorker({ onFilesChanged, onCrash }: WorkerListeners): void {
  worker?.thread.terminate()
  held = []
  const failure = { kind: 'fault', message: t`The background worker stopped, and was started again.` } as const
  for (const { settle } of pending.values()) settle({ kind: 'failed', failure })

  const thread = spawnWorker()
  thread.onerror = (event) => {
    event.preventDefault()
    onCrash(event.message || t`Its script could not be loaded.`)
  }
  worker = { thread, api: wrap<WorkerApi>(thread) }
  const onEvent = (event: WorkerEvent): void =>
    event.type === 'progress' ? pending.get(event.id)?.onProgress?.(event.value) : onFilesChanged(event.examplePlaces)
  void worker.api.listen(proxy(onEvent))
}

export function releaseQuestions(): void {
  const sends = held ?? []
  held = undefined
  for (const send of sends) send()
}

/** Without `takesAnyBytes`, the worker does not count binary data as lines. */
export function sendSetup(setup: Setup, takesAnyBytes: boolean): void {
  void worker?.api.configure(setup, takesAnyBytes)
}

export function sendRest(): void {
  void worker?.api.rest()
}

/** Asks the worker one question. It never rejects: every way that it can end is an outcome. */
export function ask<Name extends QueryName>(
  name: Name,
  args: ArgsOf<Name>,
  { signal, onProgress, isMoving = false, isOpening = name === 'files.open' }: AskOptions<ProgressOf<Name>> = {},
): Promise<Outcome<AnswerOf<Name>>> {
  if (signal?.aborted) return Promise.resolve({ kind: 'cancelled' })
  const { api } = worker!
  const id = ++lastId
  const cancel = (): void => void api.cancel(id)
  signal?.addEventListener('abort', cancel)
  return new Promise((resolve) => {
    function settle(outcome: Outcome<unknown>): void {
      pending.delete(id)
      signal?.removeEventListener('abort', cancel)
      const ended = outcome as Outcome<AnswerOf<Name>>
      resolve(ended.kind === 'failed' && ended.failure.kind === 'input' ? loadRefusals().then(() => ended) : ended)
    }
    pending.set(id, { onProgress, settle })
    // The rest may have come and gone by the time that a held question is sent.
    const isHeld = !!held && !isOpening
    function send(): void {
      if (signal?.aborted) return settle({ kind: 'cancelled' })
      api
        .run(id, name, args, isMoving && !isHeld)
        .then(settle, (error: unknown) =>
          settle({ kind: 'failed', failure: { kind: 'fault', message: String(error) } }),
        )
    }
    if (isHeld) held!.push(send)
    else send()
  })
}

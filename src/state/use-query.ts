import { useEffect, useLayoutEffect, useState } from 'react'
import type { ArgsOf, QueryName } from '../worker/protocol'
import { atNextFrame, atOnce, awaitMap, onceShown } from './frames'
import { LatestWins, type QueryState } from './latest-wins'
import { useResults } from './results'
import { useScenario } from './scenario'

interface QueryOptions {
  /** With `files`, a change of the setup alone does not ask again. */
  follows?: 'scenario' | 'files'
  /** Waits for this long a calm before asking, for work that should not compete with a slider. */
  delayMs?: number
  /** Asks before the others, and shows its first reply without waiting for the frame. */
  isUrgent?: boolean
}

const isIncomplete = (answer: unknown): boolean =>
  (answer as { isComplete?: boolean } | undefined)?.isComplete === false

/**
 * Asks the worker, and again whenever the arguments or the scenario change; `undefined` arguments ask nothing.
 * An answer with `isComplete: false` is also asked for again as the background count goes on.
 */
export function useQuery<Name extends QueryName>(
  name: Name,
  args: ArgsOf<Name> | undefined,
  { follows = 'scenario', delayMs, isUrgent = false }: QueryOptions = {},
): QueryState<Name> {
  const [state, setState] = useState<QueryState<Name>>({})
  const [questions] = useState(
    () =>
      new LatestWins(name, (heard, _, isFirst) => {
        if (!isUrgent || !isFirst) return atNextFrame(setState, () => setState(heard), isUrgent)
        awaitMap(false)
        atOnce(setState, () => setState(heard))
      }),
  )
  const argsJson = JSON.stringify(args) as string | undefined

  // The stores are heard directly, so that a question leaves without waiting for a render.
  useLayoutEffect(() => {
    if (argsJson === undefined) return
    const asked = JSON.parse(argsJson) as ArgsOf<Name>
    const watched = follows === 'files' ? 'filesRevision' : 'revision'
    let timer: ReturnType<typeof setTimeout> | undefined
    let isCurrent = true
    function askAgain(): void {
      if (isUrgent) {
        awaitMap(true)
        return questions.ask(asked)
      }
      questions.cancel()
      if (delayMs === undefined)
        return onceShown(setState, () => queueMicrotask(() => isCurrent && questions.ask(asked)))
      clearTimeout(timer)
      timer = setTimeout(() => questions.ask(asked), delayMs)
    }
    if (useScenario.getState().revision > 0) askAgain()
    const stopScenario = useScenario.subscribe((now, before) => now[watched] !== before[watched] && askAgain())
    const stopResults = useResults.subscribe((now, before) => {
      if (now.countRevision !== before.countRevision) questions.askAgainIf(isIncomplete, asked)
    })
    return () => {
      isCurrent = false
      if (isUrgent) awaitMap(false)
      clearTimeout(timer)
      stopScenario()
      stopResults()
    }
  }, [questions, argsJson, follows, delayMs, isUrgent])

  const isAsking = argsJson !== undefined
  useEffect(() => (isAsking ? () => questions.cancel() : undefined), [questions, isAsking])
  return isAsking ? state : {}
}

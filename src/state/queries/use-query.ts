import { useContext, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react'
import type { ArgsOf, QueryName } from '../../worker/protocol'
import { noteFreshness, OutdatedContext } from './freshness'
import { scheduler } from './questions'
import type { Priority, Question, Reply, Watch } from './watch'

interface QueryOptions {
  /** With `files`, a change of the setup alone does not ask again. */
  follows?: 'scenario' | 'files'
  priority?: Priority
}

export interface QueryState<Name> extends Reply<Name> {
  /** Whether the reply is to the present scenario and arguments. Draw no conclusion from one that is not. */
  isCurrent: boolean
}

/**
 * Asks the worker, and again whenever the arguments or the scenario change; `undefined` arguments ask nothing.
 * An answer with `isComplete: false` is also asked for again as the background count goes on.
 */
export function useQuery<Name extends QueryName>(
  name: Name,
  args: ArgsOf<Name> | undefined,
  options?: QueryOptions,
): QueryState<Name> {
  return useKeyedQuery(name, JSON.stringify(args) as string | undefined, () => args!, options)
}

/** For arguments that are costly to make. They are made when the question is sent, and `key` stands for them. */
export function useKeyedQuery<Name extends QueryName>(
  name: Name,
  key: string | undefined,
  makeArgs: () => ArgsOf<Name>,
  { follows, priority = 'step' }: QueryOptions = {},
): QueryState<Name> {
  const outdated = useContext(OutdatedContext)
  const [shown, setShown] = useState<{ reply: Reply<Name>; question: Question }>()
  const watch = useMemo(() => {
    const made: Watch<Name> = scheduler.watch(name, {
      priority: () => priority,
      follows,
      onReply: (reply, question) => setShown({ reply, question }),
      onFreshness: (freshness) => noteFreshness(outdated, made, freshness),
    })
    return made
  }, [name, priority, follows, outdated])

  const isAsking = key !== undefined
  const ask = useEffectEvent((asked: string) => watch.ask(asked, makeArgs))
  useLayoutEffect(() => (key === undefined ? undefined : ask(key)), [watch, key])
  useLayoutEffect(() => (isAsking ? watch.stop : undefined), [watch, isAsking])

  // An answer from before a pause in the asking may be about anything.
  if (!isAsking && shown) setShown(undefined)
  if (!isAsking || !shown) return { isCurrent: false }
  return { ...shown.reply, isCurrent: shown.question.key === key && watch.isCurrent(shown.question) }
}

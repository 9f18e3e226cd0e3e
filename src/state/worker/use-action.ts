import { useEffect } from 'react'
import type { AnswerOf, ArgsOf, Outcome, ProgressOf, QueryName } from '../../worker/protocol'
import { cancelWork, runWork, useWork } from './work'

export interface Action<Name> {
  run(args: ArgsOf<Name>): Promise<Outcome<AnswerOf<Name>>>
  cancel(): void
  isRunning: boolean
  progress?: ProgressOf<Name>
}

interface ActionOptions {
  /** Tells apart the buttons that run one query. */
  id?: string | number
  /** With a label the work outlasts the component, and is listed under it meanwhile. Without, it ends with the component. */
  label?: string
}

/** A button's view of its work. */
export function useAction<Name extends QueryName>(name: Name, { id = '', label }: ActionOptions = {}): Action<Name> {
  const key = `${name} ${id}`
  const work = useWork(({ running }) => running.findLast((one) => one.key === key))
  const outlasts = label !== undefined
  useEffect(() => {
    useWork.setState(({ shownKeys }) => ({ shownKeys: [...shownKeys, key] }))
    return () => {
      useWork.setState(({ shownKeys }) => ({ shownKeys: shownKeys.toSpliced(shownKeys.indexOf(key), 1) }))
      if (!outlasts) cancelWork(key)
    }
  }, [key, outlasts])
  return {
    run: (args) => runWork(name, args, { key, label }),
    cancel: () => cancelWork(key),
    isRunning: !!work,
    progress: work?.progress as ProgressOf<Name> | undefined,
  }
}

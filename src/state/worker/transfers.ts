import type { AnswerOf, ArgsOf, Outcome, QueryName } from '../../worker/protocol'
import { runWork, useWork, type Work } from './work'

export function transfer<Name extends QueryName>(
  label: string,
  name: Name,
  args: ArgsOf<Name>,
): Promise<Outcome<AnswerOf<Name>>> {
  return runWork(name, args, { label })
}

export function useTransfers<Value>(select: (state: { transfers: Work[] }) => Value): Value {
  return useWork(({ running }) => select({ transfers: running.filter(({ key }) => !key) }))
}

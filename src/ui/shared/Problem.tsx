import { plural, t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { unknownStoreIn } from '../../core/explain/paths/unknown-store'
import type { PathProblem } from '../../core/fs/problems'
import type { Failure } from '../../core/model/failure'
import { useQuery } from '../../state/queries/use-query'
import { failureText } from '../../wording/failures'
import { visible } from './text'

const MAX_LINES = 12
const MAX_LINE_CHARACTERS = 1000

function titleOf({ kind }: Failure): string {
  if (kind === 'spark') return t`Spark fails here.`
  return kind === 'input' ? t`Splitscope cannot go on.` : t`Something went wrong in Splitscope.`
}

function useUnknownStore({ reason }: Failure): Failure | undefined {
  const isMissing = (reason as PathProblem | undefined)?.kind === 'missingInput'
  const diagnosis = useQuery('paths.diagnosis', isMissing ? null : undefined).answer
  const store = isMissing && diagnosis && unknownStoreIn(diagnosis)
  return store ? { kind: 'input', refusal: { code: 'unknownStore', values: { store } } } : undefined
}

/** A failure in its own words. The children explain it and offer a remedy. */
export function Problem({
  failure: thrown,
  title,
  children,
}: {
  failure: Failure
  title?: string
  children?: ReactNode
}): ReactNode {
  const failure = useUnknownStore(thrown) ?? thrown
  const lines = failureText(failure).split('\n')
  const shown = lines
    .slice(0, MAX_LINES)
    .map((line) => visible(line.length > MAX_LINE_CHARACTERS ? `${line.slice(0, MAX_LINE_CHARACTERS)}…` : line))
  const moreLines = lines.length - MAX_LINES
  if (moreLines > 0) shown.push(plural(moreLines, { one: '… and # more line', other: '… and # more lines' }))
  const message = shown.join('\n')
  return (
    <div className="problem stack" role="alert">
      <b>{title ?? titleOf(failure)}</b>
      {failure.kind === 'input' ? (
        <p>{message}</p>
      ) : (
        <pre>{[failure.javaClass, message].filter(Boolean).join(': ')}</pre>
      )}
      {children}
    </div>
  )
}

import { plural, t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import type { Failure } from '../../core/model/failure'
import { failureText } from '../../wording/failures'
import { visible } from './text'

const MAX_LINES = 12
const MAX_LINE_CHARACTERS = 1000

function titleOf({ kind }: Failure): string {
  if (kind === 'spark') return t`Spark fails here.`
  return kind === 'input' ? t`Splitscope cannot go on.` : t`Something went wrong in Splitscope.`
}

/** A failure in its own words. The children explain it and offer a remedy. */
export function Problem({
  failure,
  title,
  isQuoted = true,
  children,
}: {
  failure: Failure
  title?: string
  /** False where the failure's words may not be those that the user would see. */
  isQuoted?: boolean
  children?: ReactNode
}): ReactNode {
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
        isQuoted && <pre>{[failure.javaClass, message].filter(Boolean).join(': ')}</pre>
      )}
      {children}
    </div>
  )
}

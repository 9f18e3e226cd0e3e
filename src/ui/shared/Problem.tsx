import type { ReactNode } from 'react'
import type { Failure } from '../../core/model/failure'
import { plural } from '../../core/model/sizes'
import { failureText } from '../../wording/failures'
import { visible } from './text'

const MOST_LINES = 12
const LONGEST_LINE = 1000

const TITLES = {
  spark: 'Spark fails here.',
  input: 'Splitscope cannot go on.',
  fault: 'Something went wrong in Splitscope.',
}

/** A failure in its own words. The children explain it and offer a remedy. */
export function Problem({
  failure,
  title,
  children,
}: {
  failure: Failure
  title?: string
  children?: ReactNode
}): ReactNode {
  const lines = failureText(failure).split('\n')
  const shown = lines
    .slice(0, MOST_LINES)
    .map((line) => visible(line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line))
  if (lines.length > MOST_LINES) shown.push(`… and ${plural(lines.length - MOST_LINES, 'more line')}`)
  const message = shown.join('\n')
  return (
    <div className="problem stack" role="alert">
      <b>{title ?? TITLES[failure.kind]}</b>
      {failure.kind === 'input' ? (
        <p>{message}</p>
      ) : (
        <pre>{[failure.javaClass, message].filter(Boolean).join(': ')}</pre>
      )}
      {children}
    </div>
  )
}

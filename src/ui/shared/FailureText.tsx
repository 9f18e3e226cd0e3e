import type { ReactNode } from 'react'
import type { Failure } from '../../core/model/failure'
import { failureText } from '../../wording/failures'
import { visible } from './text'

export function FailureText({ failure }: { failure: Failure }): ReactNode {
  return <p className="error-text">{visible(failureText(failure))}</p>
}

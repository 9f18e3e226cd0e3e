import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { visible } from './text'

export interface TrailStep {
  call: string
  /** The call's argument or result in this scenario. */
  value: string
}

/** The calls in Spark and Hadoop that a tab stands for. It goes last on the tab. */
export function Trail({ steps }: { steps: TrailStep[] }): ReactNode {
  return (
    <details className="trail card">
      <summary>
        <Trans>The real code behind this tab</Trans>
      </summary>
      <ol>
        {steps.map(({ call, value }, index) => (
          <li key={index}>
            <code>{visible(call)}</code> <span className="muted">{visible(value)}</span>
          </li>
        ))}
      </ol>
    </details>
  )
}

import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { useEffect, useRef, type CSSProperties, type ReactNode } from 'react'
import { asCode } from '../../wording/as-code'
import type { Row } from './job'

function CallName({ call }: { call: string }): ReactNode {
  const dot = call.lastIndexOf('.')
  const [owner, member] = [call.slice(0, dot), call.slice(dot + 1)]
  if (member === '<init>') return <code>{asCode(`new ${owner}`)}</code>
  return (
    <code>
      <span className="muted">{owner}.</span>
      <wbr />
      {member}
    </code>
  )
}

interface CallTreeProps {
  rows: Row[]
  current: Row
  onChoose(row: Row): void
  /** Stands under the current row. */
  children: ReactNode
}

export function CallTree({ rows, current, onChoose, children }: CallTreeProps): ReactNode {
  const item = useRef<HTMLLIElement>(null)
  useEffect(() => {
    // The buttons that step keep the focus, so that they can be pressed again.
    if (!document.activeElement?.closest('.call-stepper'))
      item.current?.querySelector('button')?.focus({ preventScroll: true })
    item.current?.scrollIntoView({ block: 'nearest' })
  }, [current.id])
  return [...new Set(rows.map(({ phase }) => phase))].map((phase) => (
    <div key={phase} className="call-phase">
      <h3>{phase}</h3>
      <ol aria-label={phase}>
        {rows
          .filter((row) => row.phase === phase)
          .map((row) => (
            <li
              key={row.id}
              ref={row === current ? item : undefined}
              aria-level={row.depth + 1}
              style={{ '--depth': row.depth } as CSSProperties}
            >
              <button
                type="button"
                className="call-row"
                aria-current={row === current ? 'step' : undefined}
                tabIndex={row === current ? 0 : -1}
                onClick={() => onChoose(row)}
              >
                <CallName call={row.call} />
                {row.correction && <span className="badge marked">{t`often misread`}</span>}
                {row.failure && (
                  <span className="badge call-throws">
                    {row.failure.kind === 'spark' ? <Trans>throws</Trans> : <Trans>refused</Trans>}
                  </span>
                )}
              </button>
              {row === current && children}
            </li>
          ))}
      </ol>
    </div>
  ))
}

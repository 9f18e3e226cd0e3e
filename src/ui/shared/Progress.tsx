import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { LinkButton } from './LinkButton'

interface ProgressProps {
  label: string
  /** From 0 to 1; absent while unknown. */
  share?: number
  onCancel?(): void
}

export function Progress({ label, share, onCancel }: ProgressProps): ReactNode {
  const known = Number.isFinite(share) ? share : undefined
  return (
    <span className="progress small muted">
      {label}
      <progress aria-label={label} value={known} />
      {known !== undefined && `${Math.floor(known * 100)}%`}
      {onCancel && (
        <LinkButton onClick={onCancel}>
          <Trans>Cancel</Trans>
        </LinkButton>
      )}
    </span>
  )
}

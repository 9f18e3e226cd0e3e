import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { Fragment, type ReactNode } from 'react'
import type { Change, Fix } from '../../core/explain/paths/changes'
import { IGNORE_SUBFOLDERS } from '../../core/model/settings/rows/listing'
import { Name } from './Name'

function labelOf(change: Change): ReactNode {
  switch (change.kind) {
    case 'clearFilter':
      return t`Clear the filter`
    case 'recursive':
      return t`Read subfolders too`
    case 'dropEmpty':
      return t`Remove the empty path`
    case 'dropMissing':
      return t`Read only the paths that exist`
    case 'path': {
      const path = <Name>{change.shown}</Name>
      return change.slips.length > 0 ? <Trans>Read {path}</Trans> : <Trans>Read {path} instead</Trans>
    }
    case 'setting': {
      if (change.key === IGNORE_SUBFOLDERS.key) return t`Skip subfolders`
      const setting = <Name>{change.key}</Name>
      if (change.value === undefined) return <Trans>Unset {setting}</Trans>
      const value = <Name>{change.value}</Name>
      return (
        <Trans>
          Set {setting} to {value}
        </Trans>
      )
    }
  }
}

/** Names every change that one click makes. */
export function FixLabel({ fix }: { fix: Fix }): ReactNode {
  return (
    <span>
      {fix.map((change, index) => (
        <Fragment key={index}>
          {index > 0 && ' + '}
          {labelOf(change)}
        </Fragment>
      ))}
    </span>
  )
}

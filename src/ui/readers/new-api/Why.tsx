import type { ReactNode } from 'react'
import { MAX_LONG } from '../../../core/model/settings/parsers'
import { formatSize } from '../../../core/model/sizes'
import { type NewApiReasons } from '../../../core/readers/new-api/new-api'
import type { Overview } from '../../../worker/queries/plan'
import { Finding } from '../../shared/Finding'

export function NewApiFindings({ overview: { reasons, focus } }: { overview: Overview<NewApiReasons> }): ReactNode {
  if (reasons.maxSize >= MAX_LONG || !focus?.splittable) return null
  if (reasons.minSize > reasons.maxSize) {
    return (
      <Finding tone="warning" title="minSize is above maxSize.">
        Hadoop does not complain. minSize wins, and splits are larger than their maximum.
      </Finding>
    )
  }
  if (reasons.maxSize <= focus.blockSize || reasons.minSize > focus.blockSize) return null
  return (
    <Finding title="maxSize only makes splits smaller.">
      For splits larger than the {formatSize(focus.blockSize)} block, raise minSize.
    </Finding>
  )
}

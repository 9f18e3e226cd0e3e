import { t } from '@lingui/core/macro'
import { formatCount } from '../../core/model/sizes'
import type { BlockSpan } from './reader-view'

/** For a reader with one split in each partition. `ofSeveral` words the case of a split that spans blocks. */
export function splitHostRule({ first, end }: BlockSpan, ofSeveral: (first: string, last: string) => string): string {
  if (end <= first) return t`An empty file has no blocks.`
  const block = formatCount(first)
  return end === first + 1 ? t`Its split lies within block ${block}.` : ofSeveral(block, formatCount(end - 1))
}

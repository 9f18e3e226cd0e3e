import { t } from '@lingui/core/macro'
import { splitHostRule } from '../host-rule'
import type { ReaderTabs } from '../reader-view'

export const newApiTabs = (): ReaderTabs => ({
  hostRule: (blocks) =>
    splitHostRule(
      blocks,
      (first, last) => t`Its split spans blocks ${first} to ${last}, but only the first of them counts.`,
    ),
  toText: '.values',
})

import { t } from '@lingui/core/macro'
import { splitHostRule } from '../host-rule'
import type { ReaderTabs } from '../reader-view'

export const textFileTabs = (): ReaderTabs => ({
  hostRule: (blocks) =>
    splitHostRule(
      blocks,
      (first, last) =>
        t`Its split spans blocks ${first} to ${last}, so Hadoop ranks the racks by the bytes they hold, then each rack’s hosts. It breaks a tie at random, and the cache does not count.`,
    ),
  toText: '',
})

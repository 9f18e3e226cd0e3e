import { t } from '@lingui/core/macro'
import type { ReaderTabs } from '../reader-view'

export const wholeFilesTabs = (): ReaderTabs => ({
  hostRule: () =>
    t`Files are grouped by the hosts of their first blocks. A group prefers its host, or else the hosts of its racks.`,
  toText: '.values',
})

import { t } from '@lingui/core/macro'
import type { ReaderTabs } from '../reader-view'
import { FrameRemedy } from './FrameRemedy'

export const dataFrameTabs = (): ReaderTabs => ({
  hostRule: () =>
    t`Each piece counts for the hosts of the block that holds most of it, and the three hosts with the most bytes win. The cache does not count.`,
  toText: '.as[String].rdd',
  Remedy: FrameRemedy,
})

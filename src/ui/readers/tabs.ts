import type { ReadApi } from '../../core/model/scenario'
import type { ReaderChoice } from '../../core/readers/reader'
import { dataFrameTabs } from './data-frame/tabs'
import { newApiTabs } from './new-api/tabs'
import type { ReaderTabs } from './reader-view'
import { textFileTabs } from './text-file/tabs'
import { wholeFilesTabs } from './whole-files/tabs'

const TABS: Record<ReadApi, (read: ReaderChoice['read']) => ReaderTabs> = {
  textFile: textFileTabs,
  dataFrame: dataFrameTabs,
  newAPIHadoopFile: newApiTabs,
  wholeTextFiles: wholeFilesTabs,
}

export function tabsOf(read: ReaderChoice['read']): ReaderTabs {
  return TABS[read.api](read)
}

import type { ReadApi, ReadCall } from '../../core/model/scenario'
import { dataFrameTabs } from './data-frame/tabs'
import { newApiTabs } from './new-api/tabs'
import type { ReaderTabs } from './reader-view'
import { textFileTabs } from './text-file/tabs'
import { wholeFilesTabs } from './whole-files/tabs'

const TABS: Record<ReadApi, (read: Pick<ReadCall, 'api'>) => ReaderTabs> = {
  textFile: textFileTabs,
  dataFrame: dataFrameTabs,
  newAPIHadoopFile: newApiTabs,
  wholeTextFiles: wholeFilesTabs,
}

export function tabsOf(read: Pick<ReadCall, 'api'>): ReaderTabs {
  return TABS[read.api](read)
}

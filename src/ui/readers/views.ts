import type { ReadApi } from '../../core/model/scenario'
import { dataFrameView } from './data-frame/view'
import { newApiView } from './new-api/view'
import type { ReaderView } from './reader-view'
import { textFileView } from './text-file/view'
import { wholeFilesView } from './whole-files/view'

export const VIEWS: Record<ReadApi, ReaderView> = {
  textFile: textFileView,
  dataFrame: dataFrameView,
  newAPIHadoopFile: newApiView,
  wholeTextFiles: wholeFilesView,
}

export function viewOf(api: ReadApi): ReaderView {
  return VIEWS[api]
}

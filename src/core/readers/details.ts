import type { ReadApi } from '../model/scenario'
import type { Conf } from '../model/settings/conf'
import { dataFrameDetails } from './data-frame/details'
import { newApiDetails } from './new-api/details'
import type { ReaderDetails } from './reader'
import type { Reasons, ReasonsByApi } from './readers'
import { textFileDetails } from './text-file/details'
import { wholeFilesDetails } from './whole-files/details'

const DETAILS: { [Api in ReadApi]: ReaderDetails<ReasonsByApi[Api]> } = {
  textFile: textFileDetails,
  dataFrame: dataFrameDetails,
  newAPIHadoopFile: newApiDetails,
  wholeTextFiles: wholeFilesDetails,
}

export function detailsOf({ setup }: Conf): ReaderDetails<Reasons> {
  return DETAILS[setup.read.api]
}

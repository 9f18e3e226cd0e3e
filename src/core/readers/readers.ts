import type { ReadApi, Setup } from '../model/scenario'
import type { Conf } from '../model/settings/conf'
import { dataFrame, type DataFrameReasons } from './data-frame/data-frame'
import { newApiHadoopFile, type NewApiReasons } from './new-api/new-api'
import type { Reader } from './reader'
import { textFile, type TextFileReasons } from './text-file/text-file'
import { wholeTextFiles, type WholeFilesReasons } from './whole-files/whole-text-files'

/** Why each reader's plan came out as it did. */
export interface ReasonsByApi {
  textFile: TextFileReasons
  dataFrame: DataFrameReasons
  newAPIHadoopFile: NewApiReasons
  wholeTextFiles: WholeFilesReasons
}

export type Reasons = ReasonsByApi[ReadApi]

const READERS: { [Api in ReadApi]: Reader<ReasonsByApi[Api]> } = {
  textFile,
  dataFrame,
  newAPIHadoopFile: newApiHadoopFile,
  wholeTextFiles,
}

export function readerOf({ setup }: Conf): Reader<Reasons> {
  return READERS[setup.read.api]
}

/** Await this before listing or planning a setup. It gives `undefined` where there is nothing to wait for. */
export function loadReader(setup: Setup): Promise<void> | undefined {
  return READERS[setup.read.api].load?.(setup)
}

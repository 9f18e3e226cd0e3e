import type { ReadApi, Setup } from '../model/scenario'
import type { Conf } from '../model/settings/conf'
import type { DataFrameReasons } from './data-frame/data-frame'
import { newApiHadoopFile, type NewApiReasons } from './new-api/new-api'
import type { Reader } from './reader'
import { textFile, type TextFileReasons } from './text-file/text-file'
import type { WholeFilesReasons } from './whole-files/whole-text-files'

/** Why each reader's plan came out as it did. */
export interface ReasonsByApi {
  textFile: TextFileReasons
  dataFrame: DataFrameReasons
  newAPIHadoopFile: NewApiReasons
  wholeTextFiles: WholeFilesReasons
}

export type Reasons = ReasonsByApi[ReadApi]

/** The readers that pack splits are large, and the first picture needs neither. */
const READERS: { [Api in ReadApi]: Reader<ReasonsByApi[Api]> | (() => Promise<Reader<ReasonsByApi[Api]>>) } = {
  textFile,
  dataFrame: async () => (await import('./data-frame/data-frame')).dataFrame,
  newAPIHadoopFile: newApiHadoopFile,
  wholeTextFiles: async () => (await import('./whole-files/whole-text-files')).wholeTextFiles,
}

export function readerOf({ setup }: Conf): Reader<Reasons> {
  const reader = READERS[setup.read.api]
  if (typeof reader === 'function') throw new Error('loadReader must end before a reader is used.')
  return reader
}

/** Await this before listing or planning a setup. It gives `undefined` where there is nothing to wait for. */
export function loadReader(setup: Setup): Promise<void> | undefined {
  const { api } = setup.read
  const reader = READERS[api]
  if (typeof reader !== 'function') return reader.load?.(setup)
  return reader().then((loaded) => {
    Object.assign(READERS, { [api]: loaded })
    return loaded.load?.(setup)
  })
}

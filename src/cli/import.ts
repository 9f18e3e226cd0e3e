import type { Setup } from '../core/model/scenario'
import { pasteScenario } from '../importers/listing-call'
import { jsonInPieces, print } from './io'
import { pasteOf } from './notes'

export const BLANK: Setup = { spark: '4.1', cores: 2, conf: {}, read: { api: 'textFile', path: 'file:///' } }

export async function importCommand(names: string[]): Promise<void> {
  const paste = await pasteOf(names.length > 0 ? names : ['-'])
  // As ls and tar do when they get through only part of their input.
  if (paste.lossCount > 0) process.exitCode = 1
  const { files, ...setup } = await pasteScenario(BLANK, paste)
  return print(jsonInPieces({ version: 1, ...setup }, 'files', files))
}

import { t } from '@lingui/core/macro'
import type { Setup } from '../core/model/scenario'
import { pasteScenario } from '../importers/listing-call'
import { jsonInPieces, print } from './io'
import { pasteOf, tell } from './notes'

export const BLANK: Setup = { conf: {}, read: { api: 'textFile', path: 'file:///' } }

export async function importCommand(names: string[]): Promise<void> {
  const paste = await pasteOf(names.length > 0 ? names : ['-'])
  if (paste.splitCount > 0) tell([t`A scenario holds no log lines. To find their splits, use splitscope plan --paste.`])
  // As ls and tar do when they get through only part of their input.
  if (paste.lossCount > 0) process.exitCode = 1
  const { files, ...setup } = await pasteScenario(BLANK, paste)
  return print(jsonInPieces({ version: 1, ...setup }, 'files', files))
}

import { t } from '@lingui/core/macro'
import { UNHURRIED } from '../core/model/job'
import type { ScenarioFile, Setup } from '../core/model/scenario'
import { importText } from '../importers/import-text'
import { IMPORT_LIMITS } from '../importers/limits'
import { listingScenario } from '../importers/listing-call'
import type { Listing } from '../importers/listings/listing'
import { listingNotes, settingsNotes } from '../importers/notes'
import { withSettings } from '../importers/setup-for'
import { importNoteText, moreSkippedText, skippedLineText } from '../wording/import-notes'
import { chunksOf, jsonInPieces, print } from './io'

const BLANK: Setup = { spark: '4.1', cores: 2, conf: {}, read: { api: 'textFile', path: 'file:///' } }

/** A listing's control characters must not reach the terminal. */
function tell(notes: string[]): void {
  for (const note of notes) console.error('splitscope:', note.replace(/\p{Cc}/gu, ' '))
}

function skippedNotes({ skipped, skippedCount }: Listing): string[] {
  const named = skipped.map((line) => [skippedLineText(line), line.text].join(' '))
  return skippedCount > named.length ? [...named, moreSkippedText(skippedCount - named.length)] : named
}

function printScenario(setup: Setup, files: ScenarioFile[]): Promise<void> {
  return print(jsonInPieces({ version: 1, ...setup }, 'files', files))
}

export async function importCommand(file?: string): Promise<void> {
  const imported = await importText(chunksOf(file, IMPORT_LIMITS.bytes), UNHURRIED)
  if (imported.kind === 'settings') {
    const ignored = imported.ignored.join(', ')
    tell([
      ...settingsNotes(imported).map(importNoteText),
      ...(ignored ? [t`These settings are ignored, because Splitscope does not model them: ${ignored}`] : []),
    ])
    return printScenario(withSettings(BLANK, imported), [])
  }
  tell([...skippedNotes(imported), ...listingNotes(imported).map(importNoteText)])
  // As ls and tar do when they get through only part of their input.
  if (imported.lossCount > 0) process.exitCode = 1
  const { files, ...setup } = await listingScenario(BLANK, imported)
  return printScenario(setup, files)
}

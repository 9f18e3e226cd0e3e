import { UNHURRIED } from '../core/model/job'
import type { ScenarioFile, Setup } from '../core/model/scenario'
import { importText } from '../importers/import-text'
import { IMPORT_LIMITS } from '../importers/limits'
import type { Listing } from '../importers/listings/listing'
import { SKIP_WORDS, listingNotes, settingsNotes } from '../importers/notes'
import { withListing, withSettings } from '../importers/setup-for'
import { chunksOf, jsonInPieces, print } from './io'

const BLANK: Setup = { spark: '4.1', cores: 2, conf: {}, read: { api: 'textFile', path: 'file:///' } }

/** A listing's control characters must not reach the terminal. */
function tell(notes: string[]): void {
  for (const note of notes) console.error(`splitscope: ${note.replace(/\p{Cc}/gu, ' ')}`)
}

function skippedNotes({ skipped, skippedCount }: Listing): string[] {
  const named = skipped.map(({ lineNumber, reason, text }) => `Line ${lineNumber} ${SKIP_WORDS[reason]}: ${text}`)
  return skippedCount > named.length ? [...named, `${skippedCount - named.length} more lines are left out.`] : named
}

function printScenario(setup: Setup, files: ScenarioFile[]): Promise<void> {
  return print(jsonInPieces({ version: 1, ...setup }, 'files', files))
}

export async function importCommand(file?: string): Promise<void> {
  const imported = await importText(chunksOf(file, IMPORT_LIMITS.bytes), UNHURRIED)
  if (imported.kind === 'settings') {
    const { ignored } = imported
    tell([
      ...settingsNotes(imported),
      ...(ignored.length > 0 ? [`Ignored, as not modelled: ${ignored.join(', ')}`] : []),
    ])
    return printScenario(withSettings(BLANK, imported), [])
  }
  tell([...skippedNotes(imported), ...listingNotes(imported)])
  // As ls and tar do when they get through only part of their input.
  if (imported.lossCount > 0) process.exitCode = 1
  return printScenario(withListing(BLANK, imported), imported.files)
}

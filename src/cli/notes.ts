// What a command says beside its result, on standard error.
import { plural, t } from '@lingui/core/macro'
import { UNHURRIED } from '../core/model/job'
import type { Setup } from '../core/model/scenario'
import { IMPORT_LIMITS } from '../importers/limits'
import { settingsNotes } from '../importers/notes'
import { importPaste, type Paste } from '../importers/paste'
import type { ImportedSettings } from '../importers/settings/keep-modelled'
import { examplesText, importNoteText } from '../wording/import-notes'
import { pasteTexts } from '../wording/paste-notes'
import { visible } from '../wording/visible'
import { chunksOf } from './io'

const MAX_NAMED_SETTINGS = 20

export function tell(notes: string[]): void {
  for (const note of notes) console.error('splitscope:', visible(note))
}

export function tellOfSettings(settings: ImportedSettings): void {
  const { length: count } = settings.ignored
  const names = examplesText({ count, first: settings.ignored.slice(0, MAX_NAMED_SETTINGS) })
  const ignored = plural(count, {
    one: `This setting is ignored, because Splitscope does not model it: ${names}`,
    other: `These settings are ignored, because Splitscope does not model them: ${names}`,
  })
  tell([
    ...settings.replaced.map(({ key, value, by }) => t`${key} = ${value} gives way to the value from ${by}.`),
    ...settingsNotes(settings).map(importNoteText),
    ...(count > 0 ? [ignored] : []),
  ])
}

/** Reads the files as one paste, and says what it left out or assumed. */
export async function pasteOf(files: string[], conf?: Setup['conf']): Promise<Paste> {
  const texts = files.map((name) => ({ name, chunks: chunksOf(name, IMPORT_LIMITS.bytes) }))
  const paste = await importPaste(texts, UNHURRIED, conf)
  tell(pasteTexts(paste))
  if (paste.settings) tellOfSettings(paste.settings)
  return paste
}

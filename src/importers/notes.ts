// What the user should know about imported settings. src/wording/import-notes.ts words it, for the preview and the command line.
import type { ImportedSettings, WithheldReason } from './settings/keep-modelled'

/** A long list, of which only the start is named. */
export interface Examples {
  count: number
  first: Array<string | number>
}

export type ImportNote =
  | { code: 'withheld'; key: string; reason: WithheldReason }
  | { code: 'noSettings' }
  | { code: 'nearestRelease'; version: string; release: string }
  | ({ code: 'unreadLines' | 'includeLines' } & Examples)

const MAX_EXAMPLES = 5

export const examplesOf = (items: Examples['first']): Examples => ({
  count: items.length,
  first: items.slice(0, MAX_EXAMPLES),
})

const isNeeded = (note: ImportNote): boolean => !('count' in note) || note.count > 0

export function settingsNotes(settings: ImportedSettings): ImportNote[] {
  const { conf, ignored, withheld, unreadLines, includeLines, spark } = settings
  const isEmpty = Object.keys(conf).length + ignored.length + withheld.length === 0
  const notes: ImportNote[] = [
    ...(isEmpty ? [{ code: 'noSettings' as const }] : []),
    ...withheld.map((setting) => ({ code: 'withheld' as const, ...setting })),
    ...(spark && !spark.version.startsWith(`${spark.release}.`) ? [{ code: 'nearestRelease' as const, ...spark }] : []),
    { code: 'unreadLines', ...examplesOf(unreadLines) },
    { code: 'includeLines', ...examplesOf(includeLines) },
  ]
  return notes.filter(isNeeded)
}

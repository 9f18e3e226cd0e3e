// What the command line and the preview both say about an import.
import { formatCount, plural } from '../core/model/sizes'
import type { Listing, SkipReason } from './listings/listing'
import type { ImportedSettings, WithheldReason } from './settings/keep-modelled'

export const SKIP_WORDS: Record<SkipReason, string> = {
  unreadable: 'looks like an entry but cannot be read',
  duplicate: 'repeats a path with another size, and the first is kept',
  alsoFolder: 'is a file with the name of a folder, and is left out',
  badName: 'has an empty, . or .. name, which no Hadoop path can reach',
  blocksCut: 'lacks some of its block lines, so its replicas are left out',
  link: 'is a link or a special file, and is left out',
  complaint: 'is the command’s own complaint, so files may be missing',
}

const WITHHELD_WORDS: Record<WithheldReason, string> = {
  wrongFile: 'Spark does not take it from this kind of file',
  overridden: 'Spark replaces it as it starts',
  variable: 'its value comes from a variable or an entity that is not imported',
  credentials: 'its value holds credentials',
  runsOn: 'its value runs on into another setting',
}

const MOST_NAMED = 5

function someOf(items: ReadonlyArray<string | number>): string {
  const more = items.length - MOST_NAMED
  return items.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${formatCount(more)} more` : '')
}

export function listingNotes({ files, unlistedFolders }: Listing): string[] {
  const rounded = files.filter(({ sizeRange }) => sizeRange).length
  return [
    rounded > 0 &&
      `The listing rounds the size of ${plural(rounded, 'file')}, which can change the partitions. List in plain bytes for an exact answer.`,
    unlistedFolders.length > 0 &&
      `The listing does not enter ${plural(unlistedFolders.length, 'folder')}, so files may be missing: ${someOf(unlistedFolders)}.`,
  ].filter((note) => note !== false)
}

export function settingsNotes({ withheld, unreadLines, includeLines }: ImportedSettings): string[] {
  return [
    ...withheld.map(({ key, reason }) => `${key} is left out: ${WITHHELD_WORDS[reason]}.`),
    unreadLines.length > 0 && `No setting could be read at line ${someOf(unreadLines)}.`,
    includeLines.length > 0 && `Another file is included at line ${someOf(includeLines)}. Import that one too.`,
  ].filter((note) => note !== false)
}

// What a paste leaves out, and what it leaves open. src/wording/paste-notes.ts words it.
import { UNNAMED_HDFS } from '../core/fs/made-up-places'
import { WORKING_FOLDER } from '../core/fs/namespace'
import type { LineRange } from './lines'
import type { Caveat, Listing } from './listings/listing'
import { examplesOf, type Examples } from './notes'
import type { PasteContents } from './paste'

export type PasteNote =
  | { code: 'roundedSizes'; count: number }
  | { code: Caveat }
  | { code: 'madeUpNameNode' | 'madeUpPort' | 'madeUpBucket' | 'madeUpFolder'; uri: string }
  | ({ code: 'unlistedFolders' } & Examples)
  | { code: 'unknownText'; source: number }
  | ({ code: 'unknownLines'; source: number; lineCount: number } & Examples)

export interface PasteNotes {
  left: PasteNote[]
  assumed: PasteNote[]
}

function madeUpNote(uri: string): PasteNote {
  if (uri.endsWith(WORKING_FOLDER)) return { code: 'madeUpFolder', uri }
  if (uri === UNNAMED_HDFS) return { code: 'madeUpNameNode', uri }
  return { code: uri.startsWith('hdfs:') ? 'madeUpPort' : 'madeUpBucket', uri }
}

function assumedOf({ files, madeUp, caveats }: Listing): PasteNote[] {
  const count = files.sumOf(({ sizeRange }) => (sizeRange ? 1 : 0))
  return [
    ...(caveats.includes('foldersAsFiles') ? [{ code: 'foldersAsFiles' } as const] : []),
    ...(count > 0 ? [{ code: 'roundedSizes', count } as const] : []),
    ...madeUp.map(madeUpNote),
  ]
}

function unlistedOf({ unlistedFolders, caveats }: Listing): PasteNote[] {
  return [
    ...(caveats.includes('morePages') ? [{ code: 'morePages' } as const] : []),
    ...(unlistedFolders.length > 0 ? [{ code: 'unlistedFolders', ...examplesOf(unlistedFolders) } as const] : []),
  ]
}

export const rangeText = ({ first, last }: LineRange): string => (first === last ? `${first}` : `${first}–${last}`)

function unknownOf({ names, parts, left }: PasteContents): PasteNote[] {
  return names.flatMap((_, source): PasteNote[] => {
    if (!parts.some((part) => part.source === source)) return [{ code: 'unknownText', source }]
    const ranges = left.filter((range) => range.source === source)
    const lineCount = ranges.reduce((sum, { first, last }) => sum + last - first + 1, 0)
    return lineCount > 0 ? [{ code: 'unknownLines', source, lineCount, ...examplesOf(ranges.map(rangeText)) }] : []
  })
}

export function pasteNotes(paste: PasteContents): PasteNotes {
  const { listing } = paste
  return {
    left: [...unknownOf(paste), ...(listing ? unlistedOf(listing) : [])],
    assumed: listing ? assumedOf(listing) : [],
  }
}

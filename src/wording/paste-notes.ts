// What the preview and the command line both say about a paste.
import { plural, t } from '@lingui/core/macro'
import type { SkippedLine, SkippedLines } from '../importers/listings/listing'
import type { Paste } from '../importers/paste'
import type { PasteNote } from '../importers/paste-notes'
import { examplesText, moreSkippedText, skippedLineText } from './import-notes'
import { inFileText } from './refusals/importers'

/** Names the file that a sentence is about, if there are several. */
export function inSourceText(names: Paste['names'], source: number, sentence: string): string {
  const name = names.length > 1 ? names[source] : undefined
  return name === undefined ? sentence : inFileText(name, sentence)
}

function sentenceOf(note: PasteNote): string {
  switch (note.code) {
    case 'roundedSizes': {
      const { count } = note
      return t`The listing rounds the size of ${plural(count, { one: '# file', other: '# files' })}, which can change the partitions. List in plain bytes for an exact answer.`
    }
    case 'unlistedFolders': {
      const [count, examples] = [note.count, examplesText(note)]
      return t`The listing does not show what is in ${plural(count, { one: '# folder', other: '# folders' })}, so files may be missing: ${examples}.`
    }
    case 'foldersAsFiles':
      return t`Each size from hdfs dfs -du is taken as one file, but it may be the total of a folder. If any is a folder, paste the output of hdfs dfs -ls -R instead.`
    case 'morePages':
      return t`The listing says that it is cut short, so files are missing. Paste the rest of it too.`
    case 'unknownText':
      return t`Nothing was taken from this text.`
    case 'unknownLines': {
      const [lineCount, examples] = [note.lineCount, examplesText(note)]
      return plural(lineCount, {
        one: `Line ${examples} is in no known format, and is left out.`,
        other: `Lines ${examples} are in no known format, and are left out.`,
      })
    }
  }
  const { uri } = note
  switch (note.code) {
    case 'madeUpNameNode':
      return t`The listing names no NameNode, so ${uri} stands in for it.`
    case 'madeUpPort':
      return t`The listing does not give the port of ${uri}, so Hadoop’s default is assumed.`
    case 'madeUpBucket':
      return t`The listing names no bucket, so ${uri} stands in for it. Paste the command too, to keep the real name.`
    case 'madeUpFolder':
      return t`The listing does not say which folder its paths start in, so ${uri} stands in for it.`
  }
}

export function pasteNoteText(note: PasteNote, names: Paste['names']): string {
  return 'source' in note ? inSourceText(names, note.source, sentenceOf(note)) : sentenceOf(note)
}

export const skippedText = (line: SkippedLine, names: Paste['names']): string =>
  inSourceText(names, line.source, skippedLineText(line))

function skippedTexts({ skipped, skippedCount }: SkippedLines, names: Paste['names']): string[] {
  const named = skipped.map((line) => [skippedText(line, names), line.text].join(' '))
  return skippedCount > named.length ? [...named, moreSkippedText(skippedCount - named.length)] : named
}

/** All that was left out or assumed, apart from settings. */
export function pasteTexts(paste: Paste): string[] {
  const { left, assumed } = paste.notes
  return [...skippedTexts(paste, paste.names), ...[...left, ...assumed].map((note) => pasteNoteText(note, paste.names))]
}

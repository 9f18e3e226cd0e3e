// Databricks: `dbutils.fs.ls` in a notebook, and `fs ls -l` of its old and new command lines.
import { wordsOf } from '../terminal'
import type { ListingFormat } from './listing-format'
import { unescape } from './shell-quotes'
import { uriOf } from './uris'

const DBFS = 'dbfs://'

const QUOTED = String.raw`u?(?:'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)")`
const PYTHON = new RegExp(String.raw`^path=${QUOTED},\s*name=${QUOTED},\s*size=(\d{1,15})L?[,)]`, 's')
/** Scala quotes nothing, so a path ends where its last name is said again. */
const SCALA = /^([a-z\d]+:.*\/([^/]+\/?)),\s\2,\s(\d{1,15})[,)]/s
const GAP = String.raw`"?(?:\s*[,;]\s*|\s+)"?`
/** A row of `display(…)` or `%fs ls`, copied or saved as CSV. */
const ROW = new RegExp(
  String.raw`^(?:\d+\s+)?"?([a-z\d]+:(?:/.*)?/([^/]+?/?))${GAP}\2${GAP}(\d{1,15})(?:${GAP}(?:\d{13}|0))?"?$`,
  's',
)
const HEADING = /^"?path[\s,;"]+name[\s,;"]+size\b/
const CUT_SHORT = /^\*{3} WARNING: (skipped|max output)|^\.\.\.\]?$|^(Truncated results|Showing the first)/
const MAX_FILE_INFO_LENGTH = 4096

function fileInfoOf(text: string): { printed: string; size: number } | undefined {
  const python = PYTHON.exec(text)
  if (python) return { printed: unescape(python[1] ?? python[2]), size: Number(python[5]) }
  const scala = SCALA.exec(text)
  return scala ? { printed: scala[1], size: Number(scala[3]) } : undefined
}

function rowOf(text: string): { printed: string; size: number } | undefined {
  const row = text.length <= MAX_FILE_INFO_LENGTH && text.includes(':/') ? ROW.exec(text) : null
  return row ? { printed: row[1], size: Number(row[3]) } : undefined
}

export const dbutilsLs: ListingFormat = {
  name: 'dbutils.fs.ls',
  command: /\bdbutils\.fs\.ls\b|^%fs\s+ls\b/,
  summary: HEADING,
  isEntry: (text) => /FileInfo\((path=|[a-z\d]+:\/)/.test(text) || !!rowOf(text),
  resemblesEntry: /FileInfo\(|^"?dbfs:\//,
  hasLongLines: true,

  open: (listing) => ({
    read(line) {
      if (CUT_SHORT.test(line.text)) {
        listing.caveats.add('morePages')
        return true
      }
      const row = rowOf(line.text)
      const pieces = row ? [line.text] : line.text.split('FileInfo(').slice(1)
      for (const piece of pieces) {
        const entry = row ?? fileInfoOf(piece.slice(0, MAX_FILE_INFO_LENGTH))
        const at = { ...line, text: piece }
        if (!entry) listing.skip(at, 'unreadable')
        else if (entry.printed.endsWith('/'))
          listing.subfolder(uriOf(entry.printed, DBFS, listing.madeUp), 'unlisted', at)
        else listing.file({ path: uriOf(entry.printed, DBFS, listing.madeUp), size: entry.size }, at)
        if (/\),\s*\.\.\.|\*{3} WARNING/.test(piece)) listing.caveats.add('morePages')
      }
      return pieces.length > 0
    },
  }),
}

/** The time is in milliseconds, and is missing from older releases. */
const OLD_ENTRY = /^(file|dir)\s+(\d{1,15})\s+(.+?)(?:\s+\d{13}|\s\s+\d+)?$/s
const NEW_ENTRY = /^(FILE|DIRECTORY)\s+(\d{1,15})\s+\d{4}-\d\d-\d\dT\S+\s+(.+)$/s

export const dbfsLs: ListingFormat = {
  name: 'dbfs ls -l',
  command: /\b(?:dbfs|databricks\s(?:.{0,100}\s)?fs)\s+ls\b/,
  isEntry: (text) => OLD_ENTRY.test(text) || NEW_ENTRY.test(text),
  resemblesEntry: /^(file|dir|FILE|DIRECTORY)\s+\S*\d/,

  open(listing, command) {
    const folder = wordsOf(command?.args ?? '').find((word) => /^dbfs:\/[^$]*$/.test(word)) ?? '.'
    return {
      read(line) {
        const [, type, size, name] = OLD_ENTRY.exec(line.text) ?? NEW_ENTRY.exec(line.text) ?? []
        if (!type) return false
        // Asked for one file, it prints that file.
        const isOperand = folder.endsWith(`/${name}`) && name.includes('.') && /^file$/i.test(type)
        const printed = name.startsWith('dbfs:/') ? name : isOperand ? folder : `${folder.replace(/\/$/, '')}/${name}`
        const path = uriOf(printed, DBFS, listing.madeUp)
        if (/^file$/i.test(type)) listing.file({ path, size: Number(size) }, line)
        else listing.subfolder(path, 'unlisted', line)
        return true
      },
    }
  },
}

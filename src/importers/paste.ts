// Sorts the lines of several texts into listings, configurations and Spark's log, and merges each kind.
import { InputError } from '../core/model/errors'
import type { Job } from '../core/model/job'
import { checkLimit } from '../core/model/limits'
import type { Setup } from '../core/model/scenario'
import { onDefaultStore } from './default-store'
import type { Configuration, SettingsFormat } from './format'
import { IMPORT_LIMITS } from './limits'
import { LINE_END, linesOf, type ImportProgress, type Line, type LineRange } from './lines'
import { ListingBuilder, type Listing, type SkippedLines } from './listings/listing'
import type { ListingFormat } from './listings/listing-format'
import { ListingsReader, opensListing } from './listings/listings-reader'
import { LISTING_FORMATS } from './listings/table'
import { loggedSplitOf, resemblesLoggedSplit, type LoggedSplit } from './logged-splits'
import { pasteNotes, type PasteNotes } from './paste-notes'
import { keepModelled, type ImportedSettings } from './settings/keep-modelled'
import { SETTINGS_FORMATS } from './settings/table'
import { CODE_FENCE, LOG_LINE, cleaned } from './terminal'

export interface PastedText {
  /** A file's name. */
  name?: string
  chunks: AsyncIterable<Uint8Array>
}

/** The lines of one text from the first to the last that a format took. */
export interface Part extends LineRange {
  format: string
}

export interface PasteContents extends SkippedLines {
  /** Of each text. Every `source` is an index into this. */
  names: Array<string | undefined>
  parts: Part[]
  /** All the listings as one. */
  listing?: Listing
  settings?: ImportedSettings
  /** The first of those that the log names. */
  splits: LoggedSplit[]
  splitCount: number
  /** Lines that no format knows. They may hold secrets, so only their numbers are kept. */
  left: LineRange[]
}

export interface Paste extends PasteContents {
  notes: PasteNotes
}

const SPARK_LOG = 'Spark log'
const MAX_OPENING_LINES = 1000
const MAX_LOGGED_SPLITS = 1000

/** A line that is no entry of a listing. `raw` has its indent and its colours. */
interface HeldLine extends Line {
  raw: string
}

function configurationOf(format: SettingsFormat, lines: HeldLine[]): Configuration {
  const [{ source, lineNumber: first }] = lines
  const shifted = (lineNumber: number): number => lineNumber + first - 1
  try {
    const parsed = format.parse(lines.map(({ raw }) => raw))
    return {
      ...parsed,
      format: format.name,
      source,
      properties: parsed.properties.map((property) => ({ ...property, lineNumber: shifted(property.lineNumber) })),
      unreadLines: parsed.unreadLines?.map(shifted),
      includeLines: parsed.includeLines?.map(shifted),
    }
  } catch (error) {
    const values = error instanceof InputError ? error.refusal.values : undefined
    if (values && 'lineNumber' in values) values.lineNumber = shifted(values.lineNumber)
    throw error
  }
}

/** Where the command and headings of the next listing begin. A configuration with no end mark must stop before them. */
function openingOf(lines: HeldLine[]): number {
  const raws = lines.map(({ raw }) => raw)
  const isSetting = (at: number): boolean =>
    raws[at].includes('</') || SETTINGS_FORMATS.some((format) => format.extent(raws, at) > 0)
  let opening = lines.length
  for (let at = lines.length - 1; at >= 0 && !isSetting(at); at--) if (opensListing(lines[at].text)) opening = at
  return opening
}

class PasteReader {
  private readonly listing = new ListingBuilder()
  private readonly listings = new ListingsReader(this.listing)
  private readonly configurations: Configuration[] = []
  private readonly parts: Part[] = []
  private readonly splits: LoggedSplit[] = []
  private readonly left: LineRange[] = []
  private splitCount = 0
  /** The lines since the last entry. */
  private held: HeldLine[] = []
  private heldLength = 0
  /** Whether the last line that was not blank is in `left`. */
  private isLeaving = false

  constructor(private readonly names: Paste['names']) {}

  take(raw: string, source: number, lineNumber: number): void {
    const line = { text: cleaned(raw), source, lineNumber }
    const split = resemblesLoggedSplit(line.text) && loggedSplitOf(line)
    if (split) {
      this.readHeld()
      if (this.splitCount++ < MAX_LOGGED_SPLITS) this.splits.push(split)
      return this.notePart(SPARK_LOG, line)
    }
    const format = this.listings.entryFormatOf(line.text)
    if (format) {
      if (this.held.length > 0) this.readHeld(format)
      this.listings.readEntry(line, format)
      this.notePart(format.name, line)
    } else {
      this.held.push({ ...line, raw })
      if ((this.heldLength += raw.length + 1) > IMPORT_LIMITS.configuration.max) this.readHeld()
    }
  }

  /** Whether a text has given only unknown lines for so long that it must be data. */
  isHopeless(source: number): boolean {
    if (this.parts.at(-1)?.source === source) return false
    const unknown = this.left.filter((range) => range.source === source)
    return unknown.reduce((sum, { first, last }) => sum + last - first + 1, 0) > MAX_OPENING_LINES
  }

  endText(): void {
    this.readHeld()
    this.listings.endText()
    this.isLeaving = false
  }

  finish(): PasteContents {
    const { names, parts, splits, splitCount, left, configurations } = this
    const listing = this.listing.finish()
    const skippedLines = this.listing.skippedLines()
    const settings = configurations.length > 0 ? keepModelled(configurations) : undefined
    if (listing || settings || splitCount > 0)
      return { names, parts, listing, settings, splits, splitCount, left, ...skippedLines }
    const { format } = this.listing
    if (format) throw new InputError('listingWithoutFiles', { format, firstSkipped: skippedLines.skipped[0] })
    const formats = [...LISTING_FORMATS, ...SETTINGS_FORMATS].map(({ name }) => name)
    throw new InputError('importUnknownFormat', { formats })
  }

  private readHeld(next?: ListingFormat): void {
    const { held, heldLength } = this
    const raws = held.slice(0, next && openingOf(held)).map(({ raw }) => raw)
    this.held = []
    this.heldLength = 0
    for (let at = 0; at < held.length;) {
      let count = 0
      const format = at < raws.length && SETTINGS_FORMATS.find((each) => (count = each.extent(raws, at)) > 0)
      if (!format) {
        this.readLoose(held[at++], next)
        continue
      }
      const lines = held.slice(at, (at += count))
      // It would go on in lines that have not come yet.
      if (at >= held.length) checkLimit(IMPORT_LIMITS.configuration, heldLength)
      const fileName = this.names.length > 1 ? this.names[lines[0].source] : undefined
      this.configurations.push({ ...configurationOf(format, lines), fileName })
      this.notePart(
        format.name,
        lines[0],
        lines.findLast(({ text }) => text !== ''),
      )
    }
  }

  private readLoose(line: Line, next?: ListingFormat): void {
    const { text, source, lineNumber } = line
    if (text === '') return
    const isNoise = (LOG_LINE.test(text) && !resemblesLoggedSplit(text)) || CODE_FENCE.test(text)
    const isLeft = !this.listings.readOther(line, next) && !isNoise
    if (isLeft && this.isLeaving) this.left.at(-1)!.last = lineNumber
    else if (isLeft) this.left.push({ source, first: lineNumber, last: lineNumber })
    this.isLeaving = isLeft
  }

  private notePart(format: string, { source, lineNumber }: Line, last?: Line): void {
    const part = this.parts.findLast((each) => each.source !== source || each.format === format)
    if (part?.source === source) part.last = last?.lineNumber ?? lineNumber
    else this.parts.push({ format, source, first: lineNumber, last: last?.lineNumber ?? lineNumber })
    this.isLeaving = false
  }
}

/** Reads texts that each hold any mix of listings, configurations, commands and lines of Spark's log. `earlier` has the settings that were in force before. */
export async function importPaste(
  texts: readonly PastedText[],
  job: Job<ImportProgress>,
  earlier: Setup['conf'] = {},
): Promise<Paste> {
  const reader = new PasteReader(texts.map(({ name }) => name))
  const progress = { doneBytes: 0 }
  let isBlank = true
  for (const [source, { name, chunks }] of texts.entries()) {
    try {
      let lineNumber = 0
      for await (const lines of linesOf(chunks, progress, job)) {
        if (lineNumber === 0 && lines.some((line) => line.includes('\0'))) throw new InputError('importNotUtf8')
        isBlank &&= lines.every((line) => line.trim() === '')
        for (const line of lines) reader.take(line, source, ++lineNumber)
        if (reader.isHopeless(source)) break
      }
      reader.endText()
    } catch (error) {
      if (!(error instanceof InputError) || texts.length === 1 || name === undefined) throw error
      throw new InputError('inPastedFile', { name, refusal: error.refusal })
    }
  }
  if (isBlank) throw new InputError('importEmpty')
  const paste = reader.finish()
  const { listing, settings } = paste
  const contents = { ...paste, listing: listing && onDefaultStore(listing, [settings?.conf ?? {}, earlier]) }
  return { ...contents, notes: pasteNotes(contents) }
}

/** The format of the first thing to import in the start of a text. */
export function formatOf(head: string): string | undefined {
  const lines = head.split(LINE_END)
  const listings = new ListingsReader(new ListingBuilder())
  for (const [at, line] of lines.entries()) {
    const text = cleaned(line)
    const format = listings.entryFormatOf(text) ?? SETTINGS_FORMATS.find((each) => each.extent(lines, at) > 0)
    if (format) return format.name
    if (resemblesLoggedSplit(text)) return SPARK_LOG
  }
}

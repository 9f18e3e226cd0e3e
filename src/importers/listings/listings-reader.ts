// Reads listings that follow each other, each with the reader of its own tool.
import type { Line } from '../lines'
import { LOG_LINE, PROMPT } from '../terminal'
import type { ListingBuilder } from './listing'
import type { Command, ListingFormat, ListingReader } from './listing-format'
import { LISTING_FORMATS } from './table'

/** Longer than any path or list of replicas. It bounds what a regular expression is asked to do. */
const MAX_ENTRY_LENGTH = 65_536
const MAX_COMMAND_LENGTH = 4096

const COMMAND_ERROR = /^((ls|du|find): |An error occurred |Error: |\w*Exception: )|\(Files currently being written: /

const PRINTS_FILE = /[$#%]\s(cat|head|tail|less|more)\s/

const fits = (format: ListingFormat, text: string): boolean => text.length <= MAX_ENTRY_LENGTH || !!format.hasLongLines

const resemblesEntry = (text: string): boolean =>
  !LOG_LINE.test(text) && LISTING_FORMATS.some((format) => format.resemblesEntry.test(text.slice(0, MAX_ENTRY_LENGTH)))

function commandIn(text: string): { format: ListingFormat; command: Command } | undefined {
  if (text.length > MAX_COMMAND_LENGTH || LOG_LINE.test(text)) return undefined
  for (const format of LISTING_FORMATS) {
    const match = format.command.exec(text)
    if (!match || (!PROMPT.test(text) && resemblesEntry(text))) continue
    return { format, command: { prompt: text.slice(0, match.index), args: text.slice(match.index + match[0].length) } }
  }
}

export function opensListing(text: string): boolean {
  return (
    !!commandIn(text) ||
    (text.length <= MAX_COMMAND_LENGTH && LISTING_FORMATS.some(({ signature }) => signature?.test(text)))
  )
}

/**
 * Every line goes to `entryFormatOf` as it comes. Lines that are no entries can be read later, once the next entry has
 * shown which tool printed them.
 */
export class ListingsReader {
  /** The tool of the latest command, signature or entry. */
  private expected?: ListingFormat
  private open?: { format: ListingFormat; command?: Command; reader: ListingReader }
  private readonly latestCommands = new Map<ListingFormat, Command>()

  constructor(private readonly listing: ListingBuilder) {}

  entryFormatOf(text: string): ListingFormat | undefined {
    if (text === '') return undefined
    const { expected } = this
    if (expected && fits(expected, text) && expected.isEntry(text, true)) return expected
    const format = LISTING_FORMATS.find((each) => fits(each, text) && each.isEntry(text, false))
    const named = format ?? commandIn(text)?.format
    this.expected = named ?? (PROMPT.test(text) ? undefined : this.signedBy(text))
    return format
  }

  readEntry(line: Line, format: ListingFormat): void {
    if (!this.readerOf(format).read(line)) this.listing.skip(line, 'unreadable')
  }

  /** Takes a line that is no entry, and says whether it has a place in a listing. */
  readOther(line: Line, next?: ListingFormat): boolean {
    const { text } = line
    if (this.continuesCommand(text)) return true
    const { format, command } = commandIn(text) ?? {}
    // The output of the command before may have gone to the file that this one prints.
    if (!format && this.open?.command?.args.includes('>') && PRINTS_FILE.test(text)) return true
    if (format || PROMPT.test(text)) {
      this.close()
      if (format) this.start(format, command)
      return true
    }
    if (text.length <= MAX_ENTRY_LENGTH) {
      if (this.open?.reader.read(line)) return true
      if (next && next !== this.open?.format && this.readerOf(next).read(line)) return true
      if (LISTING_FORMATS.some(({ summary }) => summary?.test(text))) return true
    }
    if (COMMAND_ERROR.test(text)) this.listing.skip(line, 'commandError')
    else if (resemblesEntry(text)) this.listing.skip(line, 'unreadable')
    else return false
    return true
  }

  endText(): void {
    this.close()
    this.expected = undefined
  }

  /** Takes the next line of a command that ended in a backslash. */
  private continuesCommand(text: string): boolean {
    const { format, command } = this.open ?? {}
    if (!command?.args.endsWith('\\') || command.args.length > MAX_COMMAND_LENGTH || !/^['"–\w-]/.test(text))
      return false
    this.start(format!, { ...command, args: `${command.args.slice(0, -1)} ${text}` })
    return true
  }

  private signedBy(text: string): ListingFormat | undefined {
    const signed = LISTING_FORMATS.filter(({ signature }) => signature?.test(text))
    return signed.includes(this.expected!) ? this.expected : (signed[0] ?? this.expected)
  }

  private close(): void {
    this.open?.reader.finish?.()
    this.open = undefined
  }

  private start(format: ListingFormat, command?: Command): void {
    if (command) this.latestCommands.set(format, command)
    this.listing.start(format.name, format.hasPages ? undefined : command?.args)
    this.open = { format, command, reader: format.open(this.listing, command) }
  }

  private readerOf(format: ListingFormat): ListingReader {
    if (this.open?.format !== format) {
      this.close()
      this.start(format, format.hasPages ? this.latestCommands.get(format) : undefined)
    }
    return this.open!.reader
  }
}

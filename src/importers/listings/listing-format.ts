import type { Line } from '../lines'
import type { ListingBuilder } from './listing'

export interface ListingReader {
  /** Says whether it understood the line. */
  read(line: Line): boolean
  finish?(): void
}

/** One row of the table of listings. */
export interface ListingFormat {
  name: string
  /** Its command, up to the arguments. Such a line starts a listing. */
  command: RegExp
  /** Another line that this tool prints before its entries. It decides where the entries would suit two tools. */
  signature?: RegExp
  /** Headings and totals, which tell nothing about the files. */
  summary?: RegExp
  /** `isExpected` holds after its command or another of its entries, when a less telling line will do. */
  isEntry(text: string, isExpected: boolean): boolean
  /** Looser than `isEntry`: it holds for a damaged entry too. */
  resemblesEntry: RegExp
  /** It can print a whole listing on one line, and reads that in linear time. */
  hasLongLines?: boolean
  /** Its output may come in pages, of which only the first has the command. */
  hasPages?: boolean
  open(listing: ListingBuilder, command?: Command): ListingReader
}

export interface Command {
  /** What stands before the tool's name. */
  prompt: string
  /** All that follows the part that `ListingFormat.command` matches. */
  args: string
}

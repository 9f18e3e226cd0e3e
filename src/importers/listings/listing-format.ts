// What all listings share: a terminal's noise around the entries, and the naming of lines that cannot be read.
import { CERTAIN, LIKELY, type Format } from '../format'
import { ListingBuilder, type Line } from './listing'

interface ListingReader {
  /** Says whether it understood the line. */
  read(line: Line): boolean
  finish?(): void
}

export interface ListingFormat {
  name: string
  /** Its command in a prompt, or another line that no other tool prints. */
  signature: RegExp
  isEntry(text: string): boolean
  /** Looser than `isEntry`: it holds for a damaged entry too. */
  resemblesEntry: RegExp
  open(listing: ListingBuilder): ListingReader
}

/** Longer than any path or list of replicas. It bounds what a regular expression is asked to do. */
const MAX_ENTRY_LENGTH = 65_536

// eslint-disable-next-line no-control-regex -- colours and cursor moves begin with ESC
const TERMINAL_CODES = /\x1b\[[\d;?]*[a-z]/gi
const LOG_LINE = /^\[?[\d/-]{8,10}[\sT][\d:,.]{8,15}Z?\]?\s+(\[[^\]]*\]\s+)?(TRACE|DEBUG|INFO|WARN(ING)?|ERROR|FATAL)\b/
const COMMAND_ERROR = /^(ls: |An error occurred |\w*Exception: )|\(Files currently being written: /

const cleaned = (line: string): string => line.replace(TERMINAL_CODES, '').trim()

export function listingFormats(formats: readonly ListingFormat[]): Format[] {
  // Any format's, so that a second listing of another kind is not skipped silently.
  const resemblesEntry = (text: string): boolean =>
    !LOG_LINE.test(text) && formats.some((format) => format.resemblesEntry.test(text.slice(0, MAX_ENTRY_LENGTH)))

  return formats.map((format) => ({
    name: format.name,
    evidence(line) {
      const text = cleaned(line)
      if (text.length > MAX_ENTRY_LENGTH) return 0
      if (format.isEntry(text)) return LIKELY
      return format.signature.test(text) && !resemblesEntry(text) ? CERTAIN : 0
    },
    open() {
      const listing = new ListingBuilder(format.name)
      const reader = format.open(listing)
      return {
        take(raw, lineNumber) {
          const line = { text: cleaned(raw), lineNumber }
          if (line.text === '' || (line.text.length <= MAX_ENTRY_LENGTH && reader.read(line))) return
          if (COMMAND_ERROR.test(line.text)) listing.skip(line, 'commandError')
          else if (resemblesEntry(line.text)) listing.skip(line, 'unreadable')
        },
        finish() {
          reader.finish?.()
          return listing.finish()
        },
      }
    },
  }))
}

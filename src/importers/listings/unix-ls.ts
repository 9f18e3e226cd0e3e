import { LOCAL } from '../../core/fs/namespace'
import { LIMITS, checkLimit } from '../../core/model/limits'
import type { Line } from '../lines'
import { wordsOf } from '../terminal'
import type { Command, ListingFormat } from './listing-format'
import { LONG_ENTRY } from './long-entry'
import { unquote } from './shell-quotes'
import { listedSize, type Rounding, type Size } from './sizes'
import { uriOf } from './uris'

/** "total 8", in any language. */
const TOTAL = /^[\p{L}\p{M}]+:?\s[\d.,]+[KMGTPk]?$/u

/** GNU ls rounds up and BSD's to the nearest. A listing does not say which it is from, so the range allows both. */
const rounding: Rounding = (value, unit, decimals) => {
  const step = unit / 10 ** decimals
  return [Math.floor(value * unit - step) + 1, Math.floor(value * unit + step / 2)]
}

const TAKES_VALUE = /^-[a-zA-Z]*[DIw]$|^--(block-size|format|hide|ignore|quoting-style|sort|time|time-style)$/

interface Options {
  /** What 1K stands for. Absent where sizes are counts of blocks, which look like bytes. */
  kilo?: number
  /** The working folder, if the prompt shows it. */
  cwd: string
  /** The one file or folder that was asked for. */
  operand?: string
}

function optionsOf({ prompt, args }: Command = { prompt: '', args: '' }): Options {
  const words = wordsOf(args)
  const operands = words.filter((word, at) => !word.startsWith('-') && !TAKES_VALUE.test(words[at - 1] ?? ''))
  const isOne =
    operands.length === 1 && !/[*?[{$~]/.test(operands[0]) && !words.some((word) => /^-[a-zA-Z]*d/.test(word))
  const [, unit = ''] = /block.size=["']*(\S+)/i.exec(`${prompt} ${args}`) ?? []
  const isDecimal = /\s(--|[–—])si\b/.test(args) || /^(si|[kmgtp]B)\b/i.test(unit)
  return {
    kilo: /^\d/.test(unit) && unit !== '1' ? undefined : isDecimal ? 1000 : 1024,
    cwd: (/\bcd\s+(\/[^\s$]*)\s*(?:&&|;)\s$/.exec(prompt) ?? /:(\/[^$#%]*?)\s?[$#%]\s$/.exec(prompt))?.[1] ?? '.',
    operand: isOne ? operands[0] : undefined,
  }
}

interface Entry {
  name: string
  /** Absent for a folder. */
  size?: Size
  line: Line
}

export const unixLs: ListingFormat = {
  name: 'ls -lR',
  command: /(?<=^|[$#%>❯;&]\s|sudo\s|=\S{1,40}\s)(?:g?ls(?=\s(.*\s)?[-–]\w*[lgno])|ll(?=\s|$))/,
  signature: /^total \d[\d.,]*[KMGTPk]?$|^[./~].*:$/,
  isEntry: (text) => !text.includes('://') && LONG_ENTRY.test(text),
  resemblesEntry: /^(\d\S*\s+){0,2}[-dlbcps][-rwxsStT?]{9}|\d\s+[A-Z][a-z]{2}\s+\d\d?\s+(\d\d:\d\d|\d{4})\s+\S/,

  open(listing, command) {
    const { kilo, cwd, operand } = optionsOf(command)
    const fromCwd = (path: string): string => (path.startsWith('/') ? path : `${cwd}/${path}`)
    let hasTotal = false
    let folder: string | undefined
    /** A line that ends in a colon heads a folder only if entries or their total follow it. */
    let heading: Line | undefined
    // BSD ls gives its first folder no heading, so those entries wait until a later heading shows where they are.
    let unheaded: Entry[] = []

    function add({ name, size, line }: Entry, within: string): void {
      const path = uriOf(name.startsWith('/') ? name : `${within}/${name}`, LOCAL, listing.madeUp)
      if (size) listing.file({ path, ...size }, line)
      else listing.subfolder(path, 'unlisted', line)
    }

    function placeUnheaded(firstHeading = ''): void {
      const cut = firstHeading.lastIndexOf('/')
      const isBelow = cut >= 0 && unheaded.some(({ name, size }) => !size && name === firstHeading.slice(cut + 1))
      // Asked for a file, ls prints its path as given, and no total.
      const isInOperand = operand !== undefined && (hasTotal || !unheaded.some(({ name }) => name === operand))
      const within = isBelow ? firstHeading.slice(0, cut) : isInOperand ? operand : '.'
      for (const entry of unheaded) add(entry, fromCwd(within))
      unheaded = []
    }

    function enterHeading(): void {
      if (!heading) return
      const printed = unquote(heading.text.slice(0, -1))
      placeUnheaded(printed)
      folder = fromCwd(printed)
      listing.folder(uriOf(folder, LOCAL, listing.madeUp), heading)
      heading = undefined
    }

    return {
      read(line) {
        const [, type, mode, sizeText, printed] = LONG_ENTRY.exec(line.text) ?? []
        if (!type) {
          hasTotal ||= TOTAL.test(line.text)
          if (TOTAL.test(line.text)) enterHeading()
          else if (line.text.endsWith(':')) heading = line
          else return false
          return true
        }
        enterHeading()
        // Only --si prints a small k.
        const size = kilo && listedSize(sizeText, rounding, sizeText.endsWith('k') ? 1000 : kilo)
        if (!size) return false
        if (type !== '-' && type !== 'd') {
          listing.skip(line, 'link')
          return true
        }
        // -F, which `ll` often includes, marks folders and programs.
        const name = unquote(printed.replace(type === 'd' ? /\/$/ : mode.includes('x') ? /\*$/ : '', ''))
        const entry = { name, size: type === 'd' ? undefined : size, line }
        if (name === '.' || name === '..') return true
        if (folder === undefined) checkLimit(LIMITS.files, unheaded.push(entry))
        else add(entry, folder)
        return true
      },
      finish: placeUnheaded,
    }
  },
}

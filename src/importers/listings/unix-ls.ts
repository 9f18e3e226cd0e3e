import { LOCAL } from '../../core/fs/namespace'
import { LIMITS, checkLimit } from '../../core/model/limits'
import type { Line } from '../lines'
import type { ListingFormat } from './listing-format'
import { unquote } from './shell-quotes'
import { listedSize, type Rounding, type Size } from './sizes'
import { uriOf } from './uris'

const MONTH = String.raw`\d{0,2}\p{L}[\p{L}\p{M}.]{0,12}`
const DAY = String.raw`\d\d?[.日일]?`
const TIME_OR_YEAR = String.raw`(?:\d\d?:\d\d:\d\d\s+\d{4}|\d\d?:\d\d|\d{4})`
const ISO_TIME = String.raw`\d\d:\d\d(?::[\d.]+(?:\s[+-]\d{4})?)?`
const DATE = [
  String.raw`(?:${MONTH}\s+${DAY}|${DAY}\s+${MONTH})\s+${TIME_OR_YEAR}`,
  String.raw`(?:\d{4}-)?\d\d-\d\d\s+${ISO_TIME}`,
  String.raw`\d{4}-\d\d-\d\d`,
].join('|')
// -i and -s put numbers in front. A group can hold spaces or be left out, so the size is found from the date.
const ENTRY = new RegExp(
  String.raw`^(?:\d\S*\s+){0,2}([-dlbcps])([-rwxsStT]{9})[.+@]?\s+\d+\s+\S+(?=\s).*?\s(\d[\d.,']*[BKMGTPk]?)\s+(?:${DATE})\s+(.+)$`,
  'su',
)
/** "total 8", in any language. */
const TOTAL = /^[\p{L}\p{M}]+:?\s[\d.,]+[KMGTP]?$/u

/** GNU ls rounds up and BSD's to the nearest. A listing does not say which it is from, so the range allows both. */
const rounding: Rounding = (value, unit, decimals) => {
  const step = unit / 10 ** decimals
  return [Math.floor(value * unit - step) + 1, Math.floor(value * unit + step / 2)]
}

interface Entry {
  name: string
  /** Absent for a folder. */
  size?: Size
  line: Line
}

export const unixLs: ListingFormat = {
  name: 'ls -lR',
  command: /(?<=^|[$#%>❯;&]\s)(?:sudo\s|\w+=\S+\s)*(?:g?ls(?=\s(.*\s)?[-–]\w*[lgno])|ll(?=\s|$))/,
  signature: TOTAL,
  isEntry: (text) => ENTRY.test(text),
  resemblesEntry: /^(\d\S*\s+){0,2}[-dlbcps][-rwxsStT?]{9}|\d\s+[A-Z][a-z]{2}\s+\d\d?\s+(\d\d:\d\d|\d{4})\s+\S/,

  open(listing) {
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
      for (const entry of unheaded) add(entry, isBelow ? firstHeading.slice(0, cut) : '.')
      unheaded = []
    }

    function enterHeading(): void {
      if (!heading) return
      const printed = unquote(heading.text.slice(0, -1))
      placeUnheaded(printed)
      folder = printed.startsWith('/') ? printed : `./${printed}`
      listing.folder(uriOf(folder, LOCAL, listing.madeUp), heading)
      heading = undefined
    }

    return {
      read(line) {
        const [, type, mode, sizeText, printed] = ENTRY.exec(line.text) ?? []
        if (!type) {
          if (TOTAL.test(line.text)) enterHeading()
          else if (line.text.endsWith(':')) heading = line
          else return false
          return true
        }
        enterHeading()
        const size = listedSize(sizeText, rounding)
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

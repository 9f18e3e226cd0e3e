import type { ListingFormat } from './listing-format'
import { nearest, listedSize, type Rounding } from './sizes'

const ENTRY = /^(\d[\d.,]*(?:\s?[KMGTP]?i?B)?)\s+\d{4}-\d\d-\d\dT[\d:.]+Z?\s+(gs:\/\/[^/\s]+\/.*)$/is
/** With a colon, it heads the folder's own entries. */
const FOLDER = /^(gs:\/\/[^/\s]+(?:\/.*)?)\/(:?)$/s
/** What -a and -e add to a name. */
const GENERATION = /#\d+\s+metageneration=\d+$/
const ETAG = /\setag=\S+$/

/** gsutil rounds to two decimals and drops zeros, but picks the unit before it rounds. */
const rounding: Rounding = (value, unit) => {
  const [min, max] = nearest(value, unit, 2, 'even')
  return [Math.max(min, unit), Math.min(max, 1024 * unit - 1)]
}

export const gsutilLs: ListingFormat = {
  name: 'gsutil ls -l',
  summary: /^TOTAL: \d+ objects, /,
  command: /\b(gsutil(\s+-\w+)*|gcloud\s+storage)\s+ls\b/,
  isEntry: (text) => ENTRY.test(text),
  resemblesEntry: /^gs:\/\/|^\S+(\s\S+)?\s+\d{4}-\d\d-\d\dT|\dZ\s+gs:\/\/|^\d[\d.,]*\s.*gs:\/\//,

  open: (listing) => ({
    read(line) {
      const [, sizeText, printed] = ENTRY.exec(line.text) ?? []
      if (!sizeText) {
        const [, folder, colon] = FOLDER.exec(line.text) ?? []
        if (colon) listing.folder(folder, line)
        else if (folder) listing.subfolder(folder, 'unlisted', line)
        return folder !== undefined
      }
      const size = listedSize(sizeText, rounding)
      if (!size) return false
      const path = printed.replace(ETAG, '').trimEnd().replace(GENERATION, '').replace(/^gs/i, 'gs')
      if (path.endsWith('/')) listing.folder(path.slice(0, -1), line)
      else listing.file({ path, ...size }, line)
      return true
    },
  }),
}

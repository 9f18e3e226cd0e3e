import { UNNAMED_HDFS } from '../../core/fs/made-up-places'
import type { ListingFormat } from './listing-format'
import { nearest, listedSize, type Rounding } from './sizes'
import { uriOf } from './uris'

// Owners and groups can hold spaces or be missing, so the size is found from the date behind it.
const ENTRY =
  /^([-dl])[-rwxsStT]{9}\+?(\s+)(?:\d+|-)(?=\s).*?\s(\d[\d.,]*(?:\s?[KMGTP])?)\s+\d{4}-\d\d-\d\d\s+\d\d:\d\d\s+(.+)$/is
const FOUND = /^Found \d+ items$/

/** Hadoop leaves out the decimal only for an exact multiple, and moves up a unit when it would print 1024.0. */
export const hadoopRounding: Rounding = (value, unit, decimals) => {
  if (decimals === 0) return undefined
  const [min, max] = nearest(value, unit, decimals, 'up')
  return [value === 1 ? nearest(1024, unit / 1024, decimals, 'up')[0] : min, max]
}

export const hdfsLs: ListingFormat = {
  name: 'hdfs dfs -ls',
  command: /\b(hdfs|hadoop)\s+d?fs\s.{0,200}?[-–]lsr?\b/,
  signature: FOUND,
  summary: FOUND,
  isEntry(text, isExpected) {
    if (isExpected) return ENTRY.test(text)
    // With ISO dates, `ls -l` differs only in its narrow second column and its bare names.
    const [, , gap, , path] = ENTRY.exec(text) ?? []
    return path !== undefined && (gap.length > 1 || path.includes('/'))
  },
  resemblesEntry: /^[-dl][-rwxsStT]{9}|\d\s+\d{4}-\d\d-\d\d\s+\d\d:\d\d\s+\//,

  open(listing) {
    // Hadoop prints "Found N items" only when it does not enter subfolders.
    let isShallow = false
    return {
      read(line) {
        const [, type, , sizeText, printed] = ENTRY.exec(line.text) ?? []
        if (!type) {
          isShallow ||= FOUND.test(line.text)
          return false
        }
        const path = uriOf(printed, UNNAMED_HDFS, listing.madeUp)
        const size = listedSize(sizeText, hadoopRounding)
        if (!size) return false
        if (type === 'd') listing.subfolder(path, isShallow ? 'unlisted' : 'empty', line)
        else if (type === 'l') listing.skip(line, 'link')
        else listing.file({ path, ...size }, line)
        return true
      },
    }
  },
}

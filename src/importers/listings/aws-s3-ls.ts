import type { ListingFormat } from './listing-format'
import { nearest, listedSize, type Rounding } from './sizes'
import { UNNAMED_BUCKET } from './uris'

const ENTRY = /^\d{4}-\d\d-\d\d\s+\d\d:\d\d:\d\d\s+(\d+[.,]\d\s[KMGTP]iB|\d+\sBytes?|\d+)(?:\s+(.+))?$/s
const PREFIX = /^PRE\s+(.*)\/$/s
const TARGET = /'s3:\/\/([^']+)'|"s3:\/\/([^"]+)"|s3:\/\/((?:\\.|\S)+)/

/** The AWS CLI moves up a unit from 1023.5 on. */
const rounding: Rounding = (value, unit) => {
  const [min, max] = nearest(value, unit, 1, 'even')
  return [value === 1 ? Math.ceil((1023.5 * unit) / 1024) : min, Math.min(max, 1023.5 * unit - 1)]
}

/** What the printed keys are relative to: the bucket with --recursive, and otherwise the folder that was listed. */
function baseOf(command: string): string {
  const [, single, double, bare] = TARGET.exec(command) ?? []
  const [bucket, ...names] = (single ?? double ?? bare?.replace(/\\(.)/g, '$1') ?? '').split('/')
  // A shell variable names no bucket.
  if (!/^[a-z\d][a-z\d.-]*$/.test(bucket)) return UNNAMED_BUCKET
  const folders = /\s[-–—]+recursive\b/.test(command) ? [] : names.slice(0, -1).filter(Boolean)
  return [`s3a://${bucket}`, ...folders].join('/')
}

export const awsS3Ls: ListingFormat = {
  name: 'aws s3 ls',
  command: /\bs3\s+ls\b/,
  summary: /^Total (Objects|Size): /,
  isEntry: (text) => ENTRY.test(text) || PREFIX.test(text),
  resemblesEntry: /^\d{4}-\d\d-\d\d\s+\d\d:\d\d(:\d\d)?(\s|$)|^[\d:\s-]{0,18}\d:\d\d\s+\d+\s+\S/,

  open(listing, command) {
    const base = baseOf(command?.args ?? '')
    if (base === UNNAMED_BUCKET && !command?.args.includes('s3://bucket')) listing.madeUp.add(base)
    return {
      read(line) {
        const [, sizeText, key] = ENTRY.exec(line.text) ?? []
        if (!sizeText) {
          const prefix = PREFIX.exec(line.text)
          if (prefix) listing.subfolder(`${base}/${prefix[1]}`, 'unlisted', line)
          return prefix !== null
        }
        const size = listedSize(sizeText, rounding)
        // The marker of the folder being listed has no name left.
        if (!size || key === undefined) return size?.size === 0
        const folder = /^(.*)(?:\/|_\$folder\$)$/s.exec(key)
        if (folder) listing.folder(`${base}/${folder[1]}`, line)
        else listing.file({ path: `${base}/${key}`, ...size }, line)
        return true
      },
    }
  },
}

import { wordsOf } from '../terminal'
import type { ListingBuilder } from './listing'
import type { ListingFormat } from './listing-format'
import { addKey, bucketUri } from './s3-keys'
import { nearest, listedSize, type Rounding } from './sizes'
import { withoutPassword } from './uris'

const ENTRY = /^\d{4}-\d\d-\d\d\s+\d\d:\d\d:\d\d\s+(\d+[.,]\d\s[KMGTP]iB|\d+\sBytes?|\d+)(?:\s+(.+))?$/s
const PREFIX = /^PRE\s+(.*)\/$/s

/** The AWS CLI moves up a unit from 1023.5 on. */
const rounding: Rounding = (value, unit) => {
  const [min, max] = nearest(value, unit, 1, 'even')
  return [value === 1 ? Math.ceil((1023.5 * unit) / 1024) : min, Math.min(max, 1023.5 * unit - 1)]
}

/** What the printed keys are relative to: the bucket with --recursive, and otherwise the folder that was listed. */
function baseOf(words: string[], listing: ListingBuilder): string {
  const target = words.find((word) => word.startsWith('s3://'))
  const [bucket, ...names] = target ? withoutPassword(target).slice('s3://'.length).split('/') : []
  const folders = words.some((word) => /^--?recursive$/.test(word)) ? [] : names.slice(0, -1).filter(Boolean)
  return [bucketUri(bucket, listing), ...folders].join('/')
}

export const awsS3Ls: ListingFormat = {
  name: 'aws s3 ls',
  command: /\bs3\s+ls\b/,
  summary: /^Total (Objects|Size): /,
  isEntry: (text) => ENTRY.test(text) || PREFIX.test(text),
  resemblesEntry: /^\d{4}-\d\d-\d\d\s+\d\d:\d\d(:\d\d)?(\s|$)|^[\d:\s-]{0,18}\d:\d\d\s+\d+\s+\S/,

  open(listing, command) {
    const base = baseOf(wordsOf(command?.args ?? ''), listing)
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
        addKey(listing, `${base}/${key}`, size, line)
        return true
      },
    }
  },
}

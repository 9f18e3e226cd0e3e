// What the AWS CLI's listings share.
import { UNNAMED_BUCKET } from '../../core/fs/made-up-places'
import type { Line } from '../lines'
import type { ListingBuilder } from './listing'
import type { Size } from './sizes'

/** A shell variable names no bucket. */
export function bucketUri(name: string | undefined, listing: ListingBuilder): string {
  if (name && /^[a-z\d][a-z\d.-]*$/.test(name)) return `s3a://${name}`
  listing.madeUp.add(UNNAMED_BUCKET)
  return UNNAMED_BUCKET
}

/** A key that ends in a slash, or in EMR's `_$folder$`, marks a folder. */
export function addKey(listing: ListingBuilder, uri: string, size: Size, line: Line): void {
  const folder = /^(.*)(?:\/|_\$folder\$)$/s.exec(uri)
  if (folder) listing.folder(folder[1], line)
  else listing.file({ path: uri, ...size }, line)
}

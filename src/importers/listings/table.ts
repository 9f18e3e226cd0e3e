import { awsS3Ls } from './aws-s3-ls'
import { fsck } from './fsck'
import { gsutilLs } from './gsutil-ls'
import { hdfsLs } from './hdfs-ls'
import type { ListingFormat } from './listing-format'
import { unixLs } from './unix-ls'

/** Where a line suits two of them, the earlier row wins. */
export const LISTING_FORMATS: readonly ListingFormat[] = [hdfsLs, fsck, awsS3Ls, gsutilLs, unixLs]

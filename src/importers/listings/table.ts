import { awsS3Ls } from './aws-s3-ls'
import { awsS3Api } from './aws-s3api'
import { dbfsLs, dbutilsLs } from './databricks'
import { findLs } from './find-ls'
import { fsck } from './fsck'
import { gsutilLs } from './gsutil-ls'
import { hdfsDu } from './hdfs-du'
import { hdfsLs } from './hdfs-ls'
import type { ListingFormat } from './listing-format'
import { unixLs } from './unix-ls'

/** Where a line suits two of them, the earlier row wins. */
export const LISTING_FORMATS: readonly ListingFormat[] = [
  hdfsLs,
  fsck,
  awsS3Ls,
  awsS3Api,
  gsutilLs,
  dbutilsLs,
  dbfsLs,
  findLs,
  unixLs,
  hdfsDu,
]

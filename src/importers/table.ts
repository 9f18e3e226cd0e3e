import type { Format } from './format'
import { awsS3Ls } from './listings/aws-s3-ls'
import { fsck } from './listings/fsck'
import { gsutilLs } from './listings/gsutil-ls'
import { hdfsLs } from './listings/hdfs-ls'
import { listingFormats } from './listings/listing-format'
import { unixLs } from './listings/unix-ls'
import { hadoopXml } from './settings/hadoop-xml'
import { sparkDefaults } from './settings/spark-defaults'

/** Where the evidence is equal, the earlier row wins. */
export const FORMATS: readonly Format[] = [
  ...listingFormats([hdfsLs, fsck, awsS3Ls, gsutilLs, unixLs]),
  hadoopXml,
  sparkDefaults,
]

// What each kind of store does that bears on a plan. docs/stores.md names the class behind each row.
import * as rows from '../model/settings/rows/splitting'
import type { Setting } from '../model/settings/setting'

/**
 * How a folder is listed: by the bytes of the names, in pages of keys with each page's files before its folders, by
 * the length of the URI, or in no fixed order.
 */
export type ListingOrder = 'bytes' | 'pages' | 'length' | 'none'

export interface Store {
  schemes: readonly string[]
  blockSize: Setting<number>
  order: ListingOrder
  /** Whether files lie in real blocks on hosts and racks. Other stores answer "localhost", which Spark drops. */
  hasReplicas?: boolean
  /** Whether the row is an assumption, because the connector is closed or stands for another store. */
  isAssumed?: boolean
}

const MiB = 2 ** 20

/** AbfsConfiguration holds the size to its default at most, and takes the default for text that is not a number. */
const ABFS_BLOCK_SIZE: Setting<number> = {
  ...rows.AZURE_BLOCK_SIZE,
  byDefault: 256 * MiB,
  parse: (text, { byDefault }) => (/^[+-]?\d+$/.test(text) ? Math.min(Number(text), byDefault) : byDefault),
}

/** A constant of AdlFileSystem, which no setting changes. */
const ADL_BLOCK_SIZE: Setting<number> = { ...ABFS_BLOCK_SIZE, key: 'ADL_BLOCK_SIZE', unknownIn: ['4.1', '3.5', '2.4'] }

/** For any other scheme, with the block size of the base class FileSystem. The names are those of well-known ones. */
const OTHER: Store = {
  schemes: ['dbfs', 'alluxio', 'cosn', 'jfs', 'maprfs', 'obs', 'oci'],
  blockSize: rows.LOCAL_BLOCK_SIZE,
  order: 'bytes',
  isAssumed: true,
}

export const STORES: readonly Store[] = [
  { schemes: ['file'], blockSize: rows.LOCAL_BLOCK_SIZE, order: 'none' },
  { schemes: ['hdfs', 'webhdfs', 'swebhdfs'], blockSize: rows.HDFS_BLOCK_SIZE, order: 'bytes', hasReplicas: true },
  { schemes: ['viewfs'], blockSize: rows.HDFS_BLOCK_SIZE, order: 'bytes', hasReplicas: true, isAssumed: true },
  { schemes: ['s3a'], blockSize: rows.S3A_BLOCK_SIZE, order: 'pages' },
  { schemes: ['s3', 's3n'], blockSize: rows.S3N_BLOCK_SIZE, order: 'bytes', isAssumed: true },
  { schemes: ['gs'], blockSize: rows.GCS_BLOCK_SIZE, order: 'length' },
  { schemes: ['abfs', 'abfss'], blockSize: ABFS_BLOCK_SIZE, order: 'bytes' },
  { schemes: ['wasb', 'wasbs'], blockSize: rows.AZURE_BLOCK_SIZE, order: 'bytes' },
  { schemes: ['adl'], blockSize: ADL_BLOCK_SIZE, order: 'bytes' },
  { schemes: ['oss'], blockSize: rows.OSS_BLOCK_SIZE, order: 'pages' },
  { schemes: ['ofs', 'o3fs'], blockSize: rows.OZONE_BLOCK_SIZE, order: 'bytes', isAssumed: true },
  OTHER,
]

const BY_SCHEME = new Map(STORES.flatMap((store) => store.schemes.map((scheme) => [scheme, store])))

export const storeFor = (scheme: string): Store => BY_SCHEME.get(scheme) ?? OTHER

export const isKnownScheme = (scheme: string): boolean => BY_SCHEME.has(scheme)

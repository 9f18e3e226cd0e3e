// Which class serves which scheme when no fs.<scheme>.impl is set, and what each class does with a URI.
import type { Release } from '../model/scenario'
import type { Namespace } from './namespace'
import { isKnownScheme } from './stores'

export interface FileSystemClass {
  name: string
  /** The scheme of the stores that it reads, whatever scheme it is asked to serve. */
  home: string
  /** Whether it keeps `.name.crc` files beside the data, and leaves them out of listings. */
  hasChecksumFiles?: boolean
  /** Whether it is known only because the cluster serves its scheme. Its name is empty unless a setting gives it. */
  isClustersOwn?: boolean
}

export const LOCAL_FILE_SYSTEM = 'org.apache.hadoop.fs.LocalFileSystem'

/** The first class of each home is its scheme's default. */
const BUILT_IN: FileSystemClass[] = [
  { name: LOCAL_FILE_SYSTEM, home: 'file', hasChecksumFiles: true },
  { name: 'org.apache.hadoop.fs.RawLocalFileSystem', home: 'file' },
  { name: 'org.apache.hadoop.hdfs.DistributedFileSystem', home: 'hdfs' },
  { name: 'org.apache.hadoop.fs.s3a.S3AFileSystem', home: 's3a' },
  { name: 'org.apache.hadoop.hdfs.web.WebHdfsFileSystem', home: 'webhdfs' },
  { name: 'org.apache.hadoop.hdfs.web.SWebHdfsFileSystem', home: 'swebhdfs' },
  { name: 'org.apache.hadoop.fs.ftp.FTPFileSystem', home: 'ftp' },
  { name: 'org.apache.hadoop.fs.http.HttpFileSystem', home: 'http' },
  { name: 'org.apache.hadoop.fs.http.HttpsFileSystem', home: 'https' },
]

/** Spark comes without these, so a cluster has one only if something shows its store to exist. */
const CONNECTORS: FileSystemClass[] = [
  { name: 'com.google.cloud.hadoop.fs.gcs.GoogleHadoopFileSystem', home: 'gs' },
  { name: 'org.apache.hadoop.fs.azurebfs.AzureBlobFileSystem', home: 'abfs' },
  { name: 'org.apache.hadoop.fs.azurebfs.SecureAzureBlobFileSystem', home: 'abfss' },
  { name: 'org.apache.hadoop.fs.azure.NativeAzureFileSystem', home: 'wasb' },
  { name: 'org.apache.hadoop.fs.azure.NativeAzureFileSystem$Secure', home: 'wasbs' },
  { name: 'org.apache.hadoop.fs.adl.AdlFileSystem', home: 'adl' },
]

/**
 * The schemes that the cluster is shown to serve: those that hold files, and that of fs.defaultFS. A default whose
 * scheme no known store has is taken for a mistake.
 */
export function shownSchemes(namespace: Namespace, defaultFs = ''): string[] {
  const schemeOf = (uri: string): string => uri.split(':')[0].trim()
  return [...[...namespace.stores.keys()].map(schemeOf), ...[schemeOf(defaultFs)].filter(isKnownScheme)]
}

export function classesOnPath(namespace: Namespace, defaultFs?: string): FileSystemClass[] {
  const shown = shownSchemes(namespace, defaultFs)
  return [...BUILT_IN, ...CONNECTORS.filter(({ home }) => shown.includes(home))]
}

/** Whether a class that is not known here can be a vendor's connector. Few vendors replace one of Hadoop's own. */
export function mayServe(className: string, scheme: string): boolean {
  return !BUILT_IN.some(({ home }) => home === scheme) || (scheme !== 'file' && /amazon|databricks/.test(className))
}

/** These stand on other filesystems through a mount table or an archive's index, so only a listing tells what they hold. */
export const UNMODELLED_SCHEMES = ['viewfs', 'har']

const SWIFT: FileSystemClass = { name: 'org.apache.hadoop.fs.swift.snative.SwiftNativeFileSystem', home: 'swift' }
const AZURE = CONNECTORS.filter(({ home }) => home !== 'gs')

/** Each release's core-default.xml names these even where their jars are absent. */
const NAMED_BY_DEFAULT: Record<Release, FileSystemClass[]> = { '4.1': AZURE, '3.5': [...AZURE, SWIFT], '2.4': [SWIFT] }

export function defaultClassName(scheme: string, classes: FileSystemClass[], release: Release): string | undefined {
  return [...classes, ...NAMED_BY_DEFAULT[release]].find(({ home }) => home === scheme)?.name
}

// The one serialisable value behind the screen, links, lessons and `explain`. docs/scenario.md describes it.
import type { FileLayout } from './layout'

export const RELEASES = ['4.1', '3.5', '2.4'] as const
export const READ_APIS = ['textFile', 'dataFrame', 'newAPIHadoopFile', 'wholeTextFiles'] as const
export const READ_FORMATS = ['text', 'csv', 'json', 'parquet', 'orc'] as const
export const SAVE_CODECS = ['gzip', 'deflate', 'bzip2', 'snappy', 'lz4'] as const
export const STEP_OPS = ['coalesce', 'repartition'] as const
export const MAX_STEPS = 10
export const PLACE_BY = ['path', 'size'] as const
export const CLUSTER_MAX = { racks: 100, hostsPerRack: 100, replication: 512 } as const

export type Release = (typeof RELEASES)[number]
export type ReadApi = (typeof READ_APIS)[number]
export type ReadFormat = (typeof READ_FORMATS)[number]
export type SaveCodec = (typeof SAVE_CODECS)[number]

export interface Replicas {
  hosts?: string[]
  cachedHosts?: string[]
}

export interface ScenarioFile {
  /** A full URI. One that ends in / is an empty folder. */
  path: string
  text?: string
  base64?: string
  /** Alone, a file that is listed but has no bytes. With `lineLength`, a generated one. */
  size?: number
  lineLength?: number
  /** The least and most that a rounded size can stand for. */
  sizeRange?: [number, number]
  /** With `size`, what the footer of a Parquet or ORC file says. */
  layout?: FileLayout
  blockSize?: number
  blocks?: Replicas[]
  /** Which of the cluster's placements its first block takes. Without it, the cluster's `placeBy` decides. */
  placement?: number
}

export interface ReadCall {
  api: ReadApi
  path: string
  minPartitions?: number
  /** This and the fields below belong to spark.read. Other readers pass them over. It is text where absent. */
  format?: ReadFormat
  options?: Record<string, string>
  /** The call's `.schema(…)`, such as `id long, stop string`. */
  schema?: string
  /** The call's `.where(…)`, in SQL. */
  filter?: string
}

export interface SaveCall {
  path: string
  codec?: SaveCodec
}

/** A call between the read and the write. Only a DataFrame has `columns`, and with them the count is optional. */
export type Step = { op: 'coalesce'; count: number } | { op: 'repartition'; count?: number; columns?: string[] }

/** A DataFrame's write. */
export interface WriteCall {
  path: string
  format?: ReadFormat
  partitionBy?: string[]
  /** 0 or less is no limit. */
  maxRecordsPerFile?: number
}

/** A replica that its host holds in memory. */
export interface CachedReplica {
  /** As Hadoop prints it. */
  path: string
  block: number
  host: string
}

/** Places the replicas of HDFS files that name none of their own. */
export interface Cluster {
  racks: number
  hostsPerRack: number
  replication: number
  /** What decides where a file starts in the pattern of placements. Its path does where this is absent. */
  placeBy?: (typeof PLACE_BY)[number]
  /** Applies to a file's own replicas too. A mark counts only while that host holds that block. */
  cached?: CachedReplica[]
}

/** All of a scenario but its files: small enough to send with every step of a slider. */
export interface Setup {
  /** Where it is absent, the latest is assumed. */
  spark?: Release
  /** Where it is absent, the master and the executors in `conf` decide. */
  cores?: number
  conf: Record<string, string>
  racks?: Record<string, string>
  cluster?: Cluster
  /** The cluster while it places no replicas. It changes nothing, and is not shared. */
  disabledCluster?: Cluster
  /** A model of the Parquet and ORC files that have no footer: their row groups or stripes are of this many bytes. */
  rowGroupSize?: number
  read: ReadCall
  /** How many values a column inside the files has, by its name. The user says it, for no row is decoded. */
  valueCounts?: Record<string, number>
  steps?: Step[]
  save?: SaveCall
  write?: WriteCall
}

export interface Scenario extends Setup {
  version: 1
  name?: string
  files: ScenarioFile[]
}

export function setupOf({
  spark,
  cores,
  conf,
  racks,
  cluster,
  disabledCluster,
  rowGroupSize,
  read,
  valueCounts,
  steps,
  save,
  write,
}: Setup): Setup {
  return { spark, cores, conf, racks, cluster, disabledCluster, rowGroupSize, read, valueCounts, steps, save, write }
}

// What is known of a job's output before it runs, as plain data of a bounded size.
import type { Range } from './range'

export interface FileCount extends Range {
  /** The count if rows and values are spread evenly. Absent where the rows or a column's values would have to be known. */
  likely?: number
}

/** Why a count is a range. */
export type Uncertainty =
  /** Some files are only listed, so a task may find no row in its part of them. */
  | 'noBytes'
  /** The rows are still being counted, or the plan has too many splits to count. */
  | 'notCounted'
  /** The filter tests a column inside the files. */
  | 'filteredRows'
  /** partitionBy names a column inside the files. */
  | 'dataColumn'
  /** repartition hashes a column inside the files. */
  | 'hashedDataColumn'
  /** repartition(n) decides from the rows themselves which of them go to which task. */
  | 'roundRobin'
  /** Adaptive execution joins partitions by their compressed size. */
  | 'adaptive'
  /** Hadoop orders the hosts of a split at random, so a coalesce may join other partitions. */
  | 'tiedHosts'
  /** A coalesce after a shuffle follows the hosts on which the tasks ran. */
  | 'coalesceAfterShuffle'

/** Neighbouring tasks, or a single one. */
export interface TaskGroup {
  first: number
  count: number
  /** How many of them are expected to have no row. */
  emptyCount: number
  /** Present where it is exact. */
  rows?: number
  bytes: number
}

/** An estimate of the bytes that go from one group to another, by their places in their lists. */
export interface Link {
  from: number
  to: number
  bytes: number
}

export interface FlowStage {
  /** Its place in the scenario's steps. The read has none, and a step that Spark drops has no stage. */
  step?: number
  isShuffle: boolean
  taskCount: number
  /** Whether its tasks, and what each holds, are only a model. */
  isModel: boolean
  groups: TaskGroup[]
  /** From the groups of the stage before. */
  links: Link[]
}

/** One file, the files of neighbouring tasks, or those of neighbouring folders. */
export interface FileGroup {
  /** Below the output path, and empty without partitionBy. A value inside the files is `*`, as in `day=1/country=*`. */
  folder: string
  /** Present where the group has several. */
  lastFolder?: string
  /** The likely numbers. */
  folderCount: number
  fileCount: number
  /** Present where one task writes all of it. */
  task?: number
  /** Present where it is exact. */
  rows?: number
  bytes: number
}

/** Estimates, in proportion to the bytes of the input. */
export interface FileSizes {
  total: number
  min: number
  median: number
  max: number
  /** How many files have a size of at least `from` and less than `to`. The bounds are 0 and powers of 4. */
  bins: Array<{ from: number; to: number; count: number }>
}

export interface WriteSummary {
  call: 'saveAsTextFile' | 'write'
  files: FileCount
  /** Absent without partitionBy. */
  folders?: FileCount
  /** The tasks that write. */
  tasks: FileCount
  /** Empty where the count of files is exact. */
  uncertainties: Uncertainty[]
  /** The columns of partitionBy that lie inside the files, each with its number of values if the user gave one. */
  dataColumns: Array<{ name: string; valueCount?: number }>
  /** The limit in force, from the option or the setting. */
  maxRecordsPerFile?: number
  /** Files that are known to hold no row. */
  emptyFileCount: number
  rows?: number
  /** Absent where no file is written. */
  sizes?: FileSizes
  /** A partition whose read fails, so that the job writes nothing. */
  failingPartition?: number
  /** How many files can be listed one by one: all of them, or none. */
  listedCount: number
  /** False while the count of rows can still change the answer. */
  isComplete: boolean
}

export interface Flow {
  /** The read first. */
  stages: FlowStage[]
  files: FileGroup[]
  /** From the groups of the last stage to `files`. */
  links: Link[]
}

export interface WrittenFile {
  folder: string
  task: number
  /** Its place among the files that its task writes in its folder. */
  nth: number
  rows?: number
  bytes: number
}

/** The columns that a step or partitionBy can name. */
export interface ColumnChoices {
  folderColumns: Array<{ name: string; valueCount: number }>
  /** Absent where only the rows could tell, so that any name is taken. */
  dataColumns?: string[]
}

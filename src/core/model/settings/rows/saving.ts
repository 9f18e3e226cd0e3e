import { hadoopBoolean, hadoopInt, javaTrim, sparkBoolean, verbatim } from '../parsers'
import type { Setting } from '../setting'
import { sqlLong } from '../sql-parsers'

const flag = (key: string, byDefault: boolean, more: Partial<Setting<boolean>> = {}): Setting<boolean> => ({
  key,
  step: 'save',
  byDefault,
  parse: hadoopBoolean,
  ...more,
})

export const MARK_SUCCESS = flag('mapreduce.fileoutputcommitter.marksuccessfuljobs', true)

export const SKIP_CLEANUP = flag('mapreduce.fileoutputcommitter.cleanup.skipped', false, { unknownIn: ['2.4'] })

export const TASK_CLEANUP = flag('mapreduce.fileoutputcommitter.task.cleanup.enabled', false, { unknownIn: ['2.4'] })

/** Hadoop 3's own default is 2, which Spark puts back to 1. */
export const COMMIT_ALGORITHM: Setting<number> = {
  key: 'mapreduce.fileoutputcommitter.algorithm.version',
  step: 'save',
  byDefault: 1,
  parse: hadoopInt,
}

export const COMMITTER_CLASS: Setting<string> = {
  key: 'mapred.output.committer.class',
  step: 'save',
  byDefault: 'org.apache.hadoop.mapred.FileOutputCommitter',
  parse: javaTrim,
}

export const SPECULATION = flag('spark.speculation', false, { parse: sparkBoolean })

export const COMPRESS = flag('mapreduce.output.fileoutputformat.compress', false, {
  oldKeys: ['mapred.output.compress'],
})

export const COMPRESS_CODEC: Setting<string> = {
  key: 'mapreduce.output.fileoutputformat.compress.codec',
  oldKeys: ['mapred.output.compression.codec'],
  step: 'save',
  byDefault: 'org.apache.hadoop.io.compress.DefaultCodec',
  parse: verbatim,
}

export const BYTES_PER_CHECKSUM: Setting<number> = {
  key: 'file.bytes-per-checksum',
  step: 'save',
  byDefault: 512,
  parse: hadoopInt,
}

/** For a DataFrame's write. 0 or less is no limit. */
export const MAX_RECORDS_PER_FILE: Setting<number> = {
  key: 'spark.sql.files.maxRecordsPerFile',
  step: 'save',
  isPerReader: true,
  byDefault: 0,
  parse: sqlLong,
}

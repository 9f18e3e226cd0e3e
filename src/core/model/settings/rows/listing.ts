import { hadoopBoolean, hadoopInt, sparkBoolean, verbatim } from '../parsers'
import type { Setting } from '../setting'

export const DEFAULT_FS: Setting<string> = {
  key: 'fs.defaultFS',
  oldKeys: ['fs.default.name'],
  step: 'list',
  byDefault: 'file:///',
  parse: verbatim,
}

export const AUTOMATIC_CLOSE: Setting<boolean> = {
  key: 'fs.automatic.close',
  step: 'list',
  byDefault: true,
  parse: hadoopBoolean,
}

/** It changes only the reading, but a file gets its checksums as it is listed. */
export const VERIFY_CHECKSUMS: Setting<boolean> = {
  key: 'fs.file.checksum.verify',
  step: 'list',
  unknownIn: ['3.5', '2.4'],
  byDefault: true,
  parse: hadoopBoolean,
}

export const RECURSIVE: Setting<boolean> = {
  key: 'mapreduce.input.fileinputformat.input.dir.recursive',
  oldKeys: ['mapred.input.dir.recursive'],
  step: 'list',
  isPerReader: true,
  byDefault: false,
  parse: hadoopBoolean,
}

export const IGNORE_SUBFOLDERS: Setting<boolean> = {
  key: 'mapreduce.input.fileinputformat.input.dir.nonrecursive.ignore.subdirs',
  step: 'list',
  isPerReader: true,
  unknownIn: ['2.4'],
  byDefault: false,
  parse: hadoopBoolean,
}

export const LIST_THREADS: Setting<number> = {
  key: 'mapreduce.input.fileinputformat.list-status.num-threads',
  step: 'list',
  isPerReader: true,
  byDefault: 1,
  parse: hadoopInt,
}

export const IGNORE_MISSING_FILES: Setting<boolean> = {
  key: 'spark.files.ignoreMissingFiles',
  step: 'list',
  isPerReader: true,
  byDefault: false,
  parse: sparkBoolean,
}

/** A file gets its codec as it is listed. */
export const COMPRESSION_CODECS: Setting<string> = {
  key: 'io.compression.codecs',
  step: 'list',
  byDefault: '',
  parse: verbatim,
}

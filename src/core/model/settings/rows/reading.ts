import { MAX_INT, hadoopInt, sparkBoolean, verbatim } from '../parsers'
import type { Setting } from '../setting'

export const DELIMITER: Setting<string | undefined> = {
  key: 'textinputformat.record.delimiter',
  step: 'read',
  isPerReader: true,
  byDefault: undefined,
  parse: verbatim,
}

export const MAX_LINE_LENGTH: Setting<number> = {
  key: 'mapreduce.input.linerecordreader.line.maxlength',
  oldKeys: ['mapred.linerecordreader.maxlength'],
  step: 'read',
  isPerReader: true,
  byDefault: MAX_INT,
  parse: hadoopInt,
}

/** Hadoop's own default is 4 KiB, which Spark raises. */
export const BUFFER_SIZE: Setting<number> = {
  key: 'io.file.buffer.size',
  step: 'read',
  byDefault: 65536,
  parse: hadoopInt,
}

export const IGNORE_CORRUPT_FILES: Setting<boolean> = {
  key: 'spark.files.ignoreCorruptFiles',
  step: 'read',
  isPerReader: true,
  byDefault: false,
  parse: sparkBoolean,
}

import type { Bytes } from '../../model/bytes/source'
import { encodeText } from '../../model/bytes/utf8'
import { InputError } from '../../model/errors'
import type { Conf } from '../../model/settings/conf'
import { MAX_INT } from '../../model/settings/parsers'
import { BUFFER_SIZE, DELIMITER, IGNORE_CORRUPT_FILES, MAX_LINE_LENGTH } from '../../model/settings/rows/reading'
import { DEFAULT_ACCESS, type FileAccess } from '../file-access'
import type { Format } from '../format'

/** Hadoop has a LineRecordReader in each of its two APIs. They differ only over lines that are too long. */
export interface LineRecordReader {
  /** A split's last line gives its opening as a record, where any other would be dropped. */
  keepsLongLastLine: boolean
  /** A record has the key of the dropped lines before it. */
  keysFromDroppedLines: boolean
}

export const MAPRED: LineRecordReader = { keepsLongLastLine: false, keysFromDroppedLines: false }
export const MAPREDUCE: LineRecordReader = { keepsLongLastLine: true, keysFromDroppedLines: true }

/** All that decides how a split's bytes become lines. */
export interface LineOptions extends FileAccess {
  /** Absent for the default: LF, CR and CRLF each end a line. */
  delimiter?: Bytes
  maxLineLength: number
  recordReader: LineRecordReader
}

export const DEFAULT_LINES: LineOptions = { ...DEFAULT_ACCESS, maxLineLength: MAX_INT, recordReader: MAPRED }

export function hadoopLines(conf: Conf, recordReader: LineRecordReader): LineOptions {
  const delimiter = conf.get(DELIMITER)
  const bufferSize = conf.get(BUFFER_SIZE)
  if (bufferSize < 1) throw new InputError('bufferTooSmall', { key: BUFFER_SIZE.key, size: bufferSize })
  return {
    delimiter: delimiter === undefined ? undefined : encodeText(delimiter),
    maxLineLength: conf.get(MAX_LINE_LENGTH),
    recordReader,
    bufferSize,
    ignoreCorruptFiles: conf.get(IGNORE_CORRUPT_FILES),
  }
}

/** How to look at a format's text line by line, even where its records are not lines. */
export const asLines = ({ lines, access }: Format): LineOptions => lines ?? { ...DEFAULT_LINES, ...access }

import type { Bytes } from '../model/bytes/source'
import { encodeText } from '../model/bytes/utf8'
import { InputError } from '../model/errors'
import type { Conf } from '../model/settings/conf'
import { MAX_INT } from '../model/settings/parsers'
import { BUFFER_SIZE, DELIMITER, IGNORE_CORRUPT_FILES, MAX_LINE_LENGTH } from '../model/settings/rows/reading'

/** All that decides how a split's bytes become records. */
export interface RecordFormat {
  /** Absent for the default: LF, CR and CRLF each end a line. */
  delimiter?: Bytes
  maxLineLength: number
  bufferSize: number
  /** The file is one record, whatever it holds. */
  whole?: boolean
  ignoreCorruptFiles?: boolean
  /**
   * The reader of Hadoop's newer API. It keeps the opening of a split's last line where that is too long, and gives a
   * record the key of the dropped lines before it.
   */
  newApi?: boolean
  /** Spark SQL reads the file, so ignoreCorruptFiles covers runtime exceptions too. */
  dataFrame?: boolean
}

/** Whether Spark opens the file itself, rather than through Hadoop's record reader. It then brings its own zstd. */
export const isOpenedBySpark = ({ dataFrame, whole }: RecordFormat): boolean => !!(dataFrame || whole)

export const DEFAULT_FORMAT: RecordFormat = { maxLineLength: MAX_INT, bufferSize: BUFFER_SIZE.byDefault }

export function hadoopFormat(conf: Conf): RecordFormat {
  const delimiter = conf.get(DELIMITER)
  const bufferSize = conf.get(BUFFER_SIZE)
  if (bufferSize < 1) throw new InputError(`${BUFFER_SIZE.key} is ${bufferSize}, but a buffer holds at least 1 byte.`)
  return {
    delimiter: delimiter === undefined ? undefined : encodeText(delimiter),
    maxLineLength: conf.get(MAX_LINE_LENGTH),
    bufferSize,
    ignoreCorruptFiles: conf.get(IGNORE_CORRUPT_FILES),
  }
}

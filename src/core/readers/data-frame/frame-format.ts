import type { Format } from '../../formats/format'
import { FORMATS } from '../../formats/table'
import { hadoopLines, MAPREDUCE, type LineOptions } from '../../formats/text/line-options'
import type { FileStatus } from '../../fs/list-status'
import { encodeText } from '../../model/bytes/utf8'
import { InputError } from '../../model/errors'
import type { Job } from '../../model/job'
import type { Setup } from '../../model/scenario'
import { Conf } from '../../model/settings/conf'
import { flagOf, lineSepOf } from '../../model/settings/read-options'
import { SQL_IGNORE_CORRUPT_FILES } from '../../model/settings/rows/data-frame'
import type { Input } from '../../splits/input'
import { tables } from './load-tables'
import type { FormatOptions } from './options/format-options'
import { TEXT_OPTIONS } from './options/text'

/** One of spark.read's formats. tables.ts lists all but text. */
export interface FrameFormat {
  options: FormatOptions
  /** Whether a file's ending chooses a codec, which may forbid cuts. */
  usesCodecs: boolean
  /** Throws what Spark would on seeing the listed files, such as when it can infer no schema from them. */
  checkFiles?: (input: Input, conf: Conf) => void
  /** The same, for what it can learn only by opening some of them. */
  inferSchema?: (files: FileStatus[], conf: Conf, job: Job) => Promise<void>
  /** `lines` is how spark.read opens any file and finds its lines, before the format's own options. */
  make(conf: Conf, lines: LineOptions): Format
}

const TEXT: FrameFormat = {
  options: TEXT_OPTIONS,
  usesCodecs: true,
  make({ setup }, lines) {
    const lineSep = lineSepOf(setup)
    const { bufferSize, ignoreCorruptFiles, isOpenedBySpark, ignoresRuntimeExceptions } = lines
    if (flagOf(setup, 'wholetext')) {
      return FORMATS.wholeFile({ bufferSize, ignoreCorruptFiles, isOpenedBySpark, ignoresRuntimeExceptions })
    }
    return FORMATS.text({ ...lines, delimiter: lineSep === undefined ? undefined : encodeText(lineSep) })
  },
}

export function frameFormatOf({ read: { format = 'text' } }: Setup): FrameFormat {
  const found = format === 'text' ? TEXT : tables().TABLE_FORMATS[format]
  if (!found) throw new InputError('unmodelledFormat', { name: format })
  return found
}

/** Spark copies the options over Hadoop's settings. */
export const hadoopConfOf = ({ setup }: Conf): Conf =>
  new Conf({ ...setup, conf: { ...setup.conf, ...setup.read.options } })

export function formatOf(conf: Conf): Format {
  const { setup } = conf
  return frameFormatOf(setup).make(conf, {
    ...hadoopLines(hadoopConfOf(conf), MAPREDUCE),
    delimiter: undefined,
    ignoreCorruptFiles: flagOf(setup, 'ignoreCorruptFiles') ?? conf.get(SQL_IGNORE_CORRUPT_FILES),
    isOpenedBySpark: true,
    ignoresRuntimeExceptions: true,
  })
}

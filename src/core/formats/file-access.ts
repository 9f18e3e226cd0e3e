import type { Extent } from '../codecs/split-stream'
import { FOLDER_AS_FILE } from '../fs/list-status'
import type { ByteSource } from '../model/bytes/source'
import { InputError, SparkError } from '../model/errors'
import { BUFFER_SIZE } from '../model/settings/rows/reading'
import type { InputFile } from '../splits/input'

export interface FileSplit extends Extent {
  file: InputFile
}

/** How a task opens its files, and what it does about a damaged one. The reader decides this, whatever the format. */
export interface FileAccess {
  bufferSize: number
  ignoreCorruptFiles?: boolean
  /** Spark opens the file itself, and not through Hadoop's record reader. It then brings its own zstd. */
  isOpenedBySpark?: boolean
  /** ignoreCorruptFiles covers these too, as it does in Spark SQL. An RDD ignores only an IOException. */
  ignoresRuntimeExceptions?: boolean
}

export const DEFAULT_ACCESS: FileAccess = { bufferSize: BUFFER_SIZE.byDefault }

/** Whether ignoreCorruptFiles would cover an error. */
export function isIgnorable(error: unknown, { ignoresRuntimeExceptions }: FileAccess): boolean {
  if (!(error instanceof SparkError)) return false
  return ignoresRuntimeExceptions || /(IO|EOF|Checksum)Exception$/.test(error.javaClass)
}

export function sourceOf({ node, path, codec }: InputFile): ByteSource {
  if (node === FOLDER_AS_FILE) throw new SparkError('FileNotFoundException', `Path is not a file: ${path}`)
  if (node.source) return node.source
  if (codec?.isUndecoded) throw new InputError('codecNotDecoded', { codec: codec.name })
  throw new InputError(node.origin === 'dropped' ? 'droppedBytesGone' : 'listedWithoutBytes', { path })
}

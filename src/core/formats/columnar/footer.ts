// What reading a file's footer gives, whatever its format.
import { PARALLEL_READS } from '../../model/bytes/parallel-reads'
import type { ByteSource, Bytes, ReleaseBytes } from '../../model/bytes/source'
import { InputError, SparkError } from '../../model/errors'
import { inTurns } from '../../model/in-turns'
import type { ColumnarName, FileLayout } from '../../model/layout'
import type { Release } from '../../model/scenario'

/** docs/parquet-and-orc.md states these. */
export const MAX_FOOTER_BYTES = 32 * 2 ** 20
export const MAX_FOOTER_VALUES = 4_000_000
export const MAX_NESTING = 200

export type FileFault =
  | 'empty'
  | 'cut'
  | 'otherFormat'
  | 'encryptedFooter'
  | 'damagedFooter'
  | 'missingData'
  | 'encryptedColumn'
  | 'missingCodec'
  | 'illegalType'
  | 'nanoseconds'

export interface BadFile {
  kind: 'badFile'
  format: ColumnarName
  path: string
  fault: FileFault
  /** The top-level column at fault, where it is only one. */
  column?: string
}

/** What Spark throws at a file that it cannot read. */
export class FileError extends SparkError<BadFile> {
  /** What Spark throws instead as it infers a schema, for which it reads less of the footer. `null` for nothing. */
  inInference: FileError | null = this

  constructor(
    javaClass: string,
    message: string,
    override readonly reason: BadFile,
  ) {
    super(javaClass, message, reason)
  }
}

/** A file whose footer is being read. */
export class FooterFile {
  constructor(
    readonly format: ColumnarName,
    readonly path: string,
    readonly source: ByteSource,
    readonly release: Release,
  ) {}

  error(fault: FileFault, javaClass: string, message: string, column?: string): FileError {
    return new FileError(javaClass, message, { kind: 'badFile', format: this.format, path: this.path, fault, column })
  }

  tooLarge(): InputError {
    const limits = { maxBytes: MAX_FOOTER_BYTES, maxValues: MAX_FOOTER_VALUES, maxNesting: MAX_NESTING }
    return new InputError('footerTooLarge', { path: this.path, ...limits })
  }
}

export interface Footer {
  layout: FileLayout
  /** By the index of a group, what a task throws on reading it. An error that names a column needs that column read. */
  groupErrors?: Map<number, FileError[]>
  /** What Spark throws if it takes its schema from this file. */
  schemaErrors?: FileError[]
}

/** Throws a `FileError` where Spark cannot open the file. */
export type ReadFooter = (file: FooterFile) => Promise<Footer>

/** Most footers fit, so that one read is enough. */
const TAIL_BYTES = 16 * 1024

export const preloadTail = (source: ByteSource): ReleaseBytes | undefined =>
  source.preload?.(Math.max(0, source.size - TAIL_BYTES), source.size)

/** Over a hundred footers are begun at once, so their reads take turns, which bounds the memory of long ones. */
const inTurn = inTurns(PARALLEL_READS)

/** Gives a function for the file's last bytes, which reads again only if it is asked for more. */
export async function tailOf({ source }: FooterFile): Promise<(length: number) => Promise<Bytes>> {
  const last = (length: number): Promise<Bytes> =>
    inTurn(() => source.read(Math.max(0, source.size - length), source.size))
  const tail = await last(TAIL_BYTES)
  return async (length) => (length <= TAIL_BYTES ? tail.subarray(Math.max(0, tail.length - length)) : last(length))
}

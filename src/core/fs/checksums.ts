// Mirrors ChecksumFileSystem, which checks a local file against the hidden .NAME.crc beside it as the file is read.
import { paged } from '../model/bytes/paged'
import type { ByteSource, Bytes } from '../model/bytes/source'
import { encodeText } from '../model/bytes/utf8'
import { SparkError } from '../model/errors'
import type { Job } from '../model/job'
import { LIMITS, checkLimit } from '../model/limits'
import { crc32 } from '../model/bytes/crc32'
import { oncePer } from '../model/recent'
import type { Conf } from '../model/settings/conf'
import { VERIFY_CHECKSUMS } from '../model/settings/rows/listing'
import type { Entry, FileSystem } from './file-system'

export const CHECKSUM_MAGIC = encodeText('crc\0')
const HEADER_BYTES = 8
const SUM_BYTES = 4
const BYTES_PER_PIECE = 2 ** 20
const MAX_CHUNKS_PER_PIECE = 4096

export const checksumNameOf = (name: string): string => `.${name}.crc`

/** The same, for a file's whole path. */
export const checksumPathOf = (path: string): string => path.replace(/[^/]*$/, checksumNameOf)

const int32At = (bytes: Bytes, at: number): number => new DataView(bytes.buffer, bytes.byteOffset).getInt32(at)

let lastId = 0

/** A file and its .crc file, which holds a header and then a CRC-32 for each chunk of the file. */
export class Checksums {
  readonly id = ++lastId
  /** Whether no read of the file can fail its check. Absent until `verify` has found out. */
  isSound?: boolean
  /** Every chunk before this offset has the right sum. */
  private verifiedTo = 0

  constructor(
    readonly data: ByteSource,
    readonly sums: ByteSource,
  ) {}

  /** The size of a chunk. Absent where the header is cut or foreign, for Hadoop then reads without a check. */
  async bytesPerSum(): Promise<number | undefined> {
    const header = await paged(this.sums).read(0, HEADER_BYTES)
    if (header.length < HEADER_BYTES || CHECKSUM_MAGIC.some((byte, at) => header[at] !== byte)) return undefined
    const bytesPerSum = int32At(header, CHECKSUM_MAGIC.length)
    checkLimit(LIMITS.bytesPerChecksum, bytesPerSum)
    return bytesPerSum
  }

  /** Finds out `isSound`, in one pass over the file. A cancelled pass keeps what it has done for the next. */
  async verify(job: Job): Promise<boolean> {
    return (this.isSound ??= await this.verifyRest(job))
  }

  /**
   * Mirrors readChunk: checks up to `count` chunks from the one at `start`, and gives their length, which is 0 at the end
   * of the file. The errors name the file as `path`.
   */
  async readChunks(path: string, start: number, count: number, bytesPerSum: number): Promise<number> {
    const sumsStart = HEADER_BYTES + SUM_BYTES * Math.floor(start / bytesPerSum)
    const sums = await paged(this.sums).read(sumsStart, sumsStart + SUM_BYTES * count)
    if (sums.length % SUM_BYTES !== 0) {
      const place = `${path} at ${start} checksumpos: ${sumsStart} sumLenread: ${sums.length}`
      throw checksumError(`Checksum file not a length multiple of checksum size in ${place}`)
    }
    if (sums.length === 0 && start < this.data.size) throw checksumError(`Checksum error: ${path} at ${start}`)
    const end = Math.min(start + (sums.length / SUM_BYTES) * bytesPerSum, this.data.size)
    const bytes = end > this.verifiedTo ? await paged(this.data).read(start, end) : new Uint8Array()
    for (let at = 0; at < bytes.length; at += bytesPerSum) {
      const expected = int32At(sums, (at / bytesPerSum) * SUM_BYTES)
      const got = crc32(bytes.subarray(at, at + bytesPerSum), 0) | 0
      if (got !== expected) throw checksumError(`Checksum error: ${path} at ${start + at} exp: ${expected} got: ${got}`)
    }
    return Math.max(0, end - start)
  }

  private async verifyRest(job: Job): Promise<boolean> {
    const bytesPerSum = await this.bytesPerSum()
    if (bytesPerSum === undefined) return true
    if (bytesPerSum < 1 || this.sums.size % SUM_BYTES !== 0) return false
    const count = Math.min(Math.ceil(BYTES_PER_PIECE / bytesPerSum), MAX_CHUNKS_PER_PIECE)
    try {
      for (let start; (start = this.verifiedTo) < this.data.size;) {
        await job.pace()
        const end = start + (await this.readChunks('', start, count, bytesPerSum))
        this.verifiedTo = Math.max(this.verifiedTo, end)
      }
      return true
    } catch (error) {
      if (isChecksumError(error)) return false
      throw error
    }
  }
}

/** The `reason` of every error that a .crc file causes. */
export const CHECKSUM_REASON = 'checksum'

export function checksumError(message: string, javaClass = 'ChecksumException'): SparkError {
  return new SparkError(javaClass, message, CHECKSUM_REASON)
}

export const isChecksumError = (error: unknown): error is SparkError =>
  error instanceof SparkError && error.reason === CHECKSUM_REASON

const checksumsFor = oncePer((data: ByteSource) => oncePer((sums: ByteSource) => new Checksums(data, sums)))

/** What a file is checked against as it is read. Absent where there is no check, or the bytes for it are not here. */
export function checksumsOf({ type }: FileSystem, { name, parent, node }: Entry, conf: Conf): Checksums | undefined {
  if (!type.hasChecksumFiles || node.type !== 'file' || !node.source) return undefined
  const beside = parent?.children.get(checksumNameOf(name))
  if (beside?.type !== 'file' || !beside.source || !conf.get(VERIFY_CHECKSUMS)) return undefined
  return checksumsFor(node.source)(beside.source)
}

import { concatBytes, type ByteSource, type Bytes } from '../../core/model/bytes/source'
import { nameOf } from '../../core/fs/path'
import { sourceOfStored, type StoredBytes } from '../stored-bytes'
import type { Writing } from '../workspace'
import type { Database } from './database'
import type { Log } from './log'
import type { Piece } from './pieces'
import { newId, type Span } from './records'
import type { Room } from './room'

/** A scan opens a stream for each piece, so they are large. */
const PIECE_BYTES = 64 * 2 ** 20
/** What is in memory at once. Progress is reported, and a cancel heard, after each. */
const READ_BYTES = 16 * 2 ** 20
/** Storing a Blob has a price whatever its size, so small files share a piece. It goes with the last of them. */
const MAX_SHARING_BYTES = 256 * 1024
const SHARED_PIECE_BYTES = 4 * 2 ** 20

/**
 * Copies files into the database ahead of the revision that will name them. The bytes pass through memory, because a
 * private window would store only a reference to the user's file.
 */
export class Staging {
  readonly pieces = new Map<string, Piece>()
  private shared = { id: newId(), parts: [] as Bytes[], size: 0 }
  private doneBytes = 0
  private storedBytes = 0
  private readonly claimEnds: Array<() => void> = []

  constructor(
    private readonly database: Database,
    private readonly log: Log,
    private readonly fit: Room['fit'],
    private readonly totalBytes: number,
    private readonly job: Writing,
  ) {}

  async add(path: string, stored: StoredBytes): Promise<Span[]> {
    const source = sourceOfStored(stored, nameOf(path))
    if (source.size === 0) return []
    if (source.size <= MAX_SHARING_BYTES) return [await this.share(await this.read(source, 0))]
    const spans: Span[] = []
    for (let start = 0; start < source.size; start += PIECE_BYTES) {
      const parts: Blob[] = []
      for (let at = start; at < Math.min(start + PIECE_BYTES, source.size); at += READ_BYTES) {
        parts.push(new Blob([await this.read(source, at)]))
      }
      spans.push(await this.store(newId(), parts))
    }
    return spans
  }

  async flush(): Promise<void> {
    const { id, parts } = this.shared
    this.shared = { id: newId(), parts: [], size: 0 }
    if (parts.length > 0) await this.store(id, [concatBytes(parts)])
  }

  /** What this fails to delete is swept when a tab next opens. */
  async discard(): Promise<void> {
    if (this.pieces.size > 0) await this.database.unstage([...this.pieces.keys()]).catch(() => {})
  }

  endClaims(): void {
    for (const end of this.claimEnds) end()
  }

  private async read(source: ByteSource, start: number): Promise<Bytes> {
    await this.job.pace()
    const bytes = await source.read(start, start + READ_BYTES)
    this.job.progress({ doneBytes: (this.doneBytes += bytes.length), totalBytes: this.totalBytes })
    return bytes
  }

  private async share(bytes: Bytes): Promise<Span> {
    const { shared } = this
    const span: Span = [shared.id, shared.size, (shared.size += bytes.length)]
    shared.parts.push(bytes)
    if (shared.size >= SHARED_PIECE_BYTES) await this.flush()
    return span
  }

  private async store(id: string, parts: BlobPart[]): Promise<Span> {
    const piece = new Blob(parts)
    const laterBytes = this.totalBytes - (this.storedBytes += piece.size)
    this.claimEnds.push(await this.log.claims.take([id]))
    const stored = await this.fit(() => this.database.stage(id, piece), this.job, { piece, laterBytes })
    this.pieces.set(id, this.log.replica.pieces.add(id, stored))
    return [id, 0, piece.size]
  }
}

import type { Bytes } from '../../core/bytes/source'
import { nameOf } from '../../core/fs/path'
import { blobSource } from '../blob-source'
import type { Writing } from '../workspace'
import type { Database } from './database'
import type { Span } from './records'

/** Progress is reported, and a cancel heard, once for each piece. */
const PIECE_BYTES = 64 * 2 ** 20
/** Storing a Blob has a price whatever its size, so small files share a piece. It goes with the last of them. */
const MOST_SHARING_BYTES = 256 * 1024
const SHARED_PIECE_BYTES = 4 * 2 ** 20

const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)

/**
 * Copies files into the database ahead of the revision that will name them. The bytes pass through memory, because a
 * private window would store only a reference to the user's file.
 */
export class Staging {
  readonly pieces = new Map<string, Blob>()
  private shared = { id: newId(), parts: [] as Bytes[], size: 0 }
  private doneBytes = 0

  constructor(
    private readonly database: Database,
    private readonly totalBytes: number,
    private readonly job: Writing,
  ) {}

  async add(path: string, blob: Blob): Promise<Span[]> {
    const source = blobSource(blob, nameOf(path))
    const spans: Span[] = []
    for (let at = 0; at < blob.size; at += PIECE_BYTES) {
      await this.job.pace()
      const bytes = await source.read(at, at + PIECE_BYTES)
      spans.push(await (blob.size <= MOST_SHARING_BYTES ? this.share(bytes) : this.store(newId(), [bytes])))
      this.job.progress({ doneBytes: (this.doneBytes += bytes.length), totalBytes: this.totalBytes })
    }
    return spans
  }

  async flush(): Promise<void> {
    const { id, parts } = this.shared
    this.shared = { id: newId(), parts: [], size: 0 }
    if (parts.length > 0) await this.store(id, parts)
  }

  private async share(bytes: Bytes): Promise<Span> {
    const { shared } = this
    const span: Span = [shared.id, shared.size, (shared.size += bytes.length)]
    shared.parts.push(bytes)
    if (shared.size >= SHARED_PIECE_BYTES) await this.flush()
    return span
  }

  private async store(id: string, parts: Bytes[]): Promise<Span> {
    const piece = await this.database.stage(id, new Blob(parts))
    this.pieces.set(id, piece)
    return [id, 0, piece.size]
  }
}

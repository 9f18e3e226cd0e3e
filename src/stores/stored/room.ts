import type { Job } from '../../core/model/job'
import { isFull, type Database } from './database'
import type { Log } from './log'
import { collectWhenRoomWanted, wantRoom } from '../../browser/room-wanted'

/** Chromium 156 gives back a deleted piece's room 5 s after its last Blob is collected. */
const MAX_WAIT_MS = 15_000
const RETRY_MS = 400
/** Fewer bytes than this are not worth that wait. */
const MIN_AWAITED_BYTES = 2 ** 20

/** What a copy has yet to store: the piece that was refused, and the bytes after it. */
export interface Need {
  piece: Blob
  laterBytes: number
}

/** Gets room back from deleted files when the quota is full. */
export class Room {
  private readonly tabs = new BroadcastChannel('splitscope room')
  /** Of deleted pieces, whose room the browser may not have given back yet. */
  private dueBytes = 0

  constructor(
    private readonly database: Database,
    private readonly log: Log,
    /** Hears which pieces are left, after any tab has swept. */
    private readonly onSwept: (stored: Set<string>) => void,
  ) {
    this.tabs.onmessage = () => void this.releaseDeleted().catch(() => {})
    collectWhenRoomWanted()
  }

  async sweep(overruled?: Set<string>): Promise<void> {
    const known = new Set(this.log.replica.pieces.ids)
    const unknown = (await this.database.pieceIds()).filter((id) => !known.has(id))
    await this.log.sweep(overruled)
    this.tabs.postMessage(null)
    const stored = await this.releaseDeleted()
    // What an earlier page left behind has no known size here, and its room comes back just as late.
    if (unknown.some((id) => !stored.has(id))) this.dueBytes += MIN_AWAITED_BYTES
  }

  /** Gives the pieces that are still stored. */
  private async releaseDeleted(): Promise<Set<string>> {
    await this.log.inTurn(() => this.log.catchUp())
    const { pieces } = this.log.replica
    const known = pieces.ids
    const stored = new Set(await this.database.pieceIds())
    this.onSwept(stored)
    this.dueBytes += pieces.release(known.filter((id) => !stored.has(id) && !this.log.replica.isUsed(id)))
    return stored
  }

  /** Tries `write` until it fits. What nothing needs goes first, and then the undo of each delete, the largest first. */
  async fit<Result>(write: () => Promise<Result>, job: Job, need?: Need): Promise<Result> {
    let overruled: Set<string> | undefined
    for (let waitUntil = 0; ;) {
      try {
        return await write()
      } catch (error) {
        if (!isFull(error)) throw error
        job.signal.throwIfAborted()
        if (performance.now() < waitUntil) {
          wantRoom()
          await new Promise((resume) => setTimeout(resume, RETRY_MS))
          continue
        }
        if (overruled) {
          const undos = (await this.log.claims.all()).filter(({ id, undoBytes }) => undoBytes && !overruled!.has(id))
          const undoBytes = undos.reduce((sum, undo) => sum + undo.undoBytes!, 0)
          if (undoBytes === 0 || (need && !(await this.wouldFit(need, undoBytes)))) throw error
          const [largest] = undos.sort((a, b) => b.undoBytes! - a.undoBytes!)
          overruled.add(largest.id)
          this.dueBytes += largest.undoBytes!
        }
        await this.sweep((overruled ??= new Set()))
        waitUntil = this.dueBytes >= MIN_AWAITED_BYTES ? performance.now() + MAX_WAIT_MS : 0
        this.dueBytes = 0
      }
    }
  }

  /** No undo is ended for a copy that would fail anyway. `estimate()` does not predict that, so the rest is tried. */
  private async wouldFit({ piece, laterBytes }: Need, freedBytes: number): Promise<boolean> {
    const rest = piece.size + laterBytes - freedBytes
    return rest <= 0 || (rest < piece.size && this.database.hasRoomFor(piece.slice(0, rest)))
  }
}

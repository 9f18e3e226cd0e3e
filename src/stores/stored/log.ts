import { piecesIn, Claims } from './claims'
import { isAt, type Commit, type Database, type Position } from './database'
import type { LogRecord } from './records'
import { Replica } from './replica'

/** The log is compacted once it has this many records more than twice the files, so each record pays for its share. */
const SPARE_RECORDS = 500

/** Deletes that could not be logged because the quota was full. They hold until its next revision, which begins with them. */
export interface UnloggedDeletes {
  after: Position
  paths: string[]
}

export interface LogListeners {
  /** Another tab has changed the files. */
  onChanged(): void
  /** The browser has erased the log, as when the site's data is cleared. */
  onErased(): void
  onUnlogged(unlogged: UnloggedDeletes | undefined): void
}

const deleteRecords = (paths: string[]): LogRecord[] => paths.map((path) => ({ op: 'delete', path }))

function* afterDeletes(paths: string[], records: Iterable<LogRecord>): Generator<LogRecord> {
  yield* deleteRecords(paths)
  yield* records
}

/** The stored log as one tab follows it. `catchUp`, `append` and `setUnlogged` are for work that runs `inTurn`. */
export class Log {
  readonly replica: Replica
  readonly claims = new Claims()
  position: Position = { revision: 0 }
  private unlogged?: UnloggedDeletes
  private readonly tabs = new BroadcastChannel('splitscope')
  private length = 0
  private lastTurn: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly database: Database,
    dropped: Map<string, Blob>,
    private readonly listeners: LogListeners,
  ) {
    this.replica = new Replica(dropped)
  }

  get unloggedPaths(): string[] {
    return this.unlogged?.paths ?? []
  }

  async open(unlogged: UnloggedDeletes | undefined): Promise<void> {
    // A failure here comes up again, and is reported, with the next change.
    const follow = (heard?: UnloggedDeletes): void =>
      void this.inTurn(() => this.catchUp(heard)).then(this.listeners.onChanged, () => {})
    this.tabs.onmessage = ({ data }: MessageEvent<UnloggedDeletes | null>) => follow(data ?? undefined)
    this.database.onClosed = () => follow()
    await this.inTurn(() => this.catchUp(unlogged))
  }

  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.lastTurn.then(work)
    this.lastTurn = turn.catch(() => {})
    return turn
  }

  async catchUp(heard?: UnloggedDeletes): Promise<void> {
    // The replica cannot take an unlogged delete back, so it starts over when those change.
    let news = await this.database.since(this.position, !!heard)
    if (this.unlogged && !news.isWhole && !isAt(news.position, this.position))
      news = await this.database.since(this.position, true)
    const unlogged = [heard, this.unlogged].find((one) => one && isAt(one.after, news.position))
    if (news.isWhole && unlogged) news.records = news.records.concat(deleteRecords(unlogged.paths))
    this.replica.catchUp(news)
    this.position = news.position
    this.length = (news.isWhole ? 0 : this.length) + news.recordCount
    if (heard || unlogged !== this.unlogged) this.listeners.onUnlogged((this.unlogged = unlogged))
    if (news.wasErased) this.listeners.onErased()
  }

  /** Gives false if another tab got there first. */
  async append({ records, usedPieces, freedPieces }: Commit): Promise<boolean> {
    const claimed = piecesIn(freedPieces.length > 0 ? await this.claims.all() : [])
    const written = await this.database.append(this.position, {
      records: afterDeletes(this.unloggedPaths, records),
      usedPieces,
      freedPieces: freedPieces.filter((id) => !claimed.has(id)),
    })
    if (!written) return false
    this.position = written.position
    this.length += written.recordCount
    if (this.unlogged) this.listeners.onUnlogged((this.unlogged = undefined))
    this.tabs.postMessage(null)
    return true
  }

  setUnlogged(paths: string[]): void {
    this.unlogged = { after: this.position, paths }
    this.listeners.onUnlogged(this.unlogged)
    this.tabs.postMessage(this.unlogged)
  }

  /** If it fails, the longer log stays as it is. */
  compactIfLong(): void {
    if (this.length <= 2 * this.replica.fileCount + SPARE_RECORDS) return
    this.inTurn(async () => {
      if (this.unloggedPaths.length > 0) return
      this.length = this.replica.fileCount
      await this.database.compact(this.position, this.replica.records())
    }).catch(() => {})
  }

  /** Deletes the pieces that no file names and no claim holds, ignoring the claims in `overruled`. */
  sweep(overruled = new Set<string>()): Promise<void> {
    return this.inTurn(async () => {
      for (; ; await this.catchUp()) {
        // A piece is claimed before it is stored, so the claims are read second.
        const stored = await this.database.pieceIds()
        const claimed = piecesIn((await this.claims.all()).filter(({ id }) => !overruled.has(id)))
        const unused = stored.filter((id) => !this.replica.isUsed(id) && !claimed.has(id))
        if (unused.length === 0 || (await this.database.sweep(this.position, unused))) return
      }
    })
  }
}

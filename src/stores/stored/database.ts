import { createStore, delMany, get, promisifyRequest, type UseStore } from 'idb-keyval'
import { InputError } from '../../core/model/errors'
import { logKeys, putParts, readParts, type ReadRecord } from './parts'
import { FORMAT, newId, type LogRecord } from './records'

export interface Position {
  /** Tells a log from the one before it, which the browser erased. The first release wrote none. */
  id?: string
  revision: number
}

export const isAt = (a: Position, b: Position): boolean => a.id === b.id && a.revision === b.revision

/** The log holds revisions `base` to `revision`. The one at `base` starts from nothing. */
interface Head extends Position {
  format: number
  base: number
}

/** What happened after some position. */
export interface News {
  position: Position
  /** Whether the log of that position is gone. */
  wasErased: boolean
  /** Whether the records start from nothing. */
  isWhole: boolean
  records: ReadRecord[]
  /** As they are stored. */
  recordCount: number
  /** Of the pieces that the records name. */
  blobs: Map<string, Blob>
}

export interface Commit {
  records: Iterable<LogRecord>
  usedPieces: string[]
  freedPieces: string[]
}

export const isFull = (error: unknown): boolean => (error as Error | null)?.name === 'QuotaExceededError'

/** In a private window WebKit fails a Blob's request with the first, and older releases throw the second. */
const isBlobRefusal = (error: unknown): boolean =>
  error instanceof DOMException && ['UnknownError', 'DataCloneError'].includes(error.name)

/** While Chromium erases the site's data, it aborts each request to open the database. */
const MAX_ATTEMPTS = 20
const RETRY_MS = 100

const pieceKey = (id: string): IDBValidKey => ['piece', id]

/** Each method is one transaction, which a full quota or a closed tab undoes whole. */
export class Database {
  private readonly store: UseStore = createStore('splitscope', 'workspace')
  /** Unknown until a Blob is stored, read or refused. */
  private isTakingBlobs?: boolean
  private readonly closed = (): void => this.onClosed?.()
  /** The browser closes the database when it erases the site's data. */
  onClosed?: () => void

  /** Refuses a format that it does not know. */
  readSetup(): Promise<unknown> {
    return this.transact('readonly', (store) => promisifyRequest(store.get('setup')))
  }

  writeSetup(setup: unknown): Promise<void> {
    return this.transact('readwrite', (store) => void store.put(setup, 'setup'))
  }

  async since(known: Position, wantsWhole = false): Promise<News> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.readSince(known, wantsWhole)
      } catch (error) {
        if ((error as Error | null)?.name !== 'AbortError' || attempt === MAX_ATTEMPTS) throw error
        await new Promise((resume) => setTimeout(resume, RETRY_MS))
      }
    }
  }

  private readSince(known: Position, wantsWhole: boolean): Promise<News> {
    return this.transact('readonly', async (store, { id, base, revision }) => {
      const wasErased = known.revision > 0 && (known.id !== id || known.revision > revision)
      const isWhole = wantsWhole || wasErased || known.revision < base
      const { records, recordCount } = await readParts(
        store,
        logKeys(isWhole ? base : known.revision + 1, revision + 1),
      )
      const ids = new Set<string>()
      for (const record of records) if (record.op === 'put') record.spans?.forEach(([id]) => ids.add(id))
      const blobs = new Map<string, Blob>()
      const fetch = async (id: string): Promise<void> => {
        const piece = await promisifyRequest<Blob | ArrayBuffer | undefined>(store.get(pieceKey(id)))
        if (piece instanceof Blob) this.isTakingBlobs = true
        if (piece) blobs.set(id, piece instanceof Blob ? piece : new Blob([piece]))
      }
      await Promise.all(Array.from(ids, fetch))
      return { position: { id, revision }, wasErased, isWhole, records, recordCount, blobs }
    })
  }

  /** Writes the revision after `known`. Gives nothing if another tab got there first. */
  async append(
    known: Position,
    { records, usedPieces, freedPieces }: Commit,
  ): Promise<{ position: Position; recordCount: number } | undefined> {
    const next = { id: known.revision === 0 ? newId() : known.id, revision: known.revision + 1 }
    let recordCount = 0
    const isWritten = await this.ifAt(known, async (store, head) => {
      const keys = await Promise.all(usedPieces.map((id) => promisifyRequest(store.getKey(pieceKey(id)))))
      if (keys.includes(undefined)) throw new InputError('storedBytesCleared')
      for (const id of freedPieces) store.delete(pieceKey(id))
      recordCount = await putParts(store, next.revision, records)
      store.put({ ...head, ...next }, 'head')
    })
    return isWritten ? { position: next, recordCount } : undefined
  }

  /** Replaces the log with records that lead straight to the same files. */
  compact(known: Position, records: Iterable<LogRecord>): Promise<boolean> {
    return this.ifAt(known, async (store, head) => {
      store.delete(logKeys(0, known.revision))
      await putParts(store, known.revision, records)
      store.put({ ...head, base: known.revision }, 'head')
    })
  }

  pieceIds(): Promise<string[]> {
    return this.transact('readonly', async (store) => {
      const keys = await promisifyRequest(store.getAllKeys(IDBKeyRange.bound(['piece'], ['piece', []])))
      return (keys as string[][]).map(([, id]) => id)
    })
  }

  /** Only deletes, which a browser allows however full it is. */
  sweep(known: Position, ids: string[]): Promise<boolean> {
    return this.ifAt(known, (store) => ids.forEach((id) => store.delete(pieceKey(id))))
  }

  /** Gives back the browser's copy, so that the one in memory can go. No file has it until a revision names it. */
  async stage(id: string, piece: Blob): Promise<Blob> {
    await this.putPiece(id, piece)
    return (this.isTakingBlobs && (await get<Blob>(pieceKey(id), this.store))) || piece
  }

  unstage(ids: string[]): Promise<void> {
    return delMany(ids.map(pieceKey), this.store)
  }

  /** Finds out by storing it. */
  async hasRoomFor(piece: Blob): Promise<boolean> {
    const id = newId()
    try {
      await this.putPiece(id, piece)
    } catch (error) {
      if (isFull(error)) return false
      throw error
    }
    await this.unstage([id])
    return true
  }

  /** Whether Blobs are refused, as they are in WebKit's private windows. Pieces are then stored as plain bytes. */
  async refusesBlobs(): Promise<boolean> {
    if (this.isTakingBlobs === undefined) await this.hasRoomFor(new Blob(['?'])).catch(() => {})
    return this.isTakingBlobs === false
  }

  private async putPiece(id: string, piece: Blob): Promise<void> {
    const put = (value: Blob | ArrayBuffer): Promise<unknown> =>
      this.transact('readwrite', (store) => promisifyRequest(store.put(value, pieceKey(id))))
    if (this.isTakingBlobs !== false) {
      try {
        await put(piece)
        this.isTakingBlobs = true
        return
      } catch (error) {
        // Where Blobs were taken before, this is a failure of the disk.
        if (this.isTakingBlobs || !isBlobRefusal(error)) throw error
      }
    }
    await put(await piece.arrayBuffer())
    this.isTakingBlobs = false
  }

  private ifAt(known: Position, write: (store: IDBObjectStore, head: Head) => Promise<void> | void): Promise<boolean> {
    return this.transact('readwrite', async (store, head) => {
      if (isAt(head, known)) await write(store, head)
      return isAt(head, known)
    })
  }

  /** `work` may await only the store's own requests, or the transaction ends under it. */
  private async transact<Result>(
    mode: IDBTransactionMode,
    work: (store: IDBObjectStore, head: Head) => Promise<Result> | Result,
  ): Promise<Result> {
    return this.store(mode, async (store) => {
      store.transaction.db.addEventListener('close', this.closed)
      const worked = promisifyRequest<Head | undefined>(store.get('head')).then((head) => {
        if (head && head.format !== FORMAT) throw new InputError('newerStoredFormat')
        return work(store, head ?? { format: FORMAT, base: 1, revision: 0 })
      })
      const ended = new Promise((resolve, reject) => {
        store.transaction.oncomplete = resolve
        store.transaction.onabort = () => reject(store.transaction.error)
      })
      const [result] = await Promise.all([
        worked.catch((error: unknown) => {
          if (!store.transaction.error) store.transaction.abort()
          throw store.transaction.error ?? error
        }),
        ended,
      ])
      return result
    })
  }
}

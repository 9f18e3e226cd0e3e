import { InputError } from '../../core/model/errors'
import { isLocal, type Namespace, type Node } from '../../core/fs/namespace'
import { UNHURRIED } from '../../core/model/job'
import { leavesOf, oneByOne, type Edit } from '../edits'
import { deletesOf, editOf } from '../memory-workspace'
import { sizeOfStored, type StoredBytes } from '../stored-bytes'
import type { ApplyOptions, Change, Deletion, Workspace, Writing } from '../workspace'
import { isFull, type Database, type Position } from './database'
import { Log, type LogListeners, type UnloggedDeletes } from './log'
import { isPersisted, recordOf, type StoredFile, type LogRecord, type Span } from './records'
import { Room } from './room'
import { Staging } from './staging'

function refusal(error: unknown): unknown {
  if (!(error instanceof DOMException)) return error
  const refused = isFull(error)
    ? new InputError('storageFull')
    : new InputError('storageFailed', { browserMessage: error.message })
  return Object.assign(refused, { cause: error })
}

/** The bytes that a change needs copied. Output on file:/// lasts only as long as the tab. */
function bytesToStore(change: Change): StoredBytes | undefined {
  return change.op === 'put' && change.content.origin === 'stored' && !isLocal(change.path) ? change.content : undefined
}

function* recordsOf(edits: Edit[], signal: AbortSignal): Generator<LogRecord> {
  const hasTemporary = edits.some((edit) => edit.op === 'put' && !isPersisted(edit.node))
  for (const edit of oneByOne(edits)) {
    signal.throwIfAborted()
    if (edit.op === 'put') {
      if (isPersisted(edit.node)) yield recordOf(edit.path, edit.node)
    } else if (edit.op === 'delete') yield { op: edit.op, path: edit.path }
    else if (!(edit.op === 'mkdirs' && hasTemporary && isLocal(edit.path))) yield edit
  }
}

const spansOf = (node: Node): Span[] => (node.type === 'file' && node.source && (node as StoredFile).spans) || []
const piecesOf = (spans: Span[]): string[] => [...new Set(spans.map(([id]) => id))]

/** Decides what becomes of edits whose records could not be written. Gives true if they go ahead all the same. */
type WithoutRecord = (error: unknown) => boolean

interface Writer extends ApplyOptions {
  withoutRecord?: WithoutRecord
}

/** Files stored in IndexedDB as a log of changes, which every open tab follows. A change shows only once it is written. */
export class StoredWorkspace implements Workspace {
  private readonly log: Log
  private readonly room: Room
  private readonly undos = new Set<{ pieces: string[]; end(): void }>()

  constructor(
    private readonly database: Database,
    /** The files that were dropped into this tab, by path. */
    private readonly dropped: Map<string, Blob>,
    listeners: LogListeners,
  ) {
    const onSwept = (stored: Set<string>): void => {
      for (const undo of this.undos) if (!undo.pieces.every((id) => stored.has(id))) undo.end()
    }
    this.log = new Log(database, dropped, listeners)
    this.room = new Room(database, this.log, onSwept)
  }

  get namespace(): Namespace {
    return this.log.replica.namespace
  }

  /** How many changes were ever written. */
  get revision(): number {
    return this.log.position.revision
  }

  async open(unlogged: UnloggedDeletes | undefined): Promise<void> {
    await this.log.open(unlogged)
    // A tab that closed may have left pieces, and without them there may be room for the unlogged deletes.
    this.room
      .sweep()
      .then(() => this.apply([], UNHURRIED, { keepsUndos: true }))
      .catch(() => {})
  }

  /** A failure here comes up again, and is reported, with the next change. */
  refresh(): Promise<void> {
    return this.log.inTurn(() => this.log.catchUp()).catch(() => {})
  }

  apply(changes: readonly Change[], job: Writing, options?: ApplyOptions): Promise<void> {
    // Dropping needs no storage, so it goes ahead without its record.
    const isDrop =
      changes.some(({ op }) => op === 'put') &&
      changes.every((change) => (change.op === 'put' ? change.content.origin === 'dropped' : change.op === 'delete'))
    return this.write(changes, job, { ...options, withoutRecord: () => isDrop })
  }

  /** The pieces stay where they are, under a claim, so that an undo needs no room for them. */
  async remove(nodes: Map<string, Node>, job: Writing, onEnded: () => void): Promise<Deletion> {
    const { log } = this
    const paths = [...nodes.keys()]
    const spans = [...nodes.values()].flatMap((top) => [...leavesOf(top, '')].flatMap(([, node]) => spansOf(node)))
    const pieces = piecesOf(spans)
    const endClaim = await log.claims.take(
      pieces,
      spans.reduce((sum, [, start, end]) => sum + end - start, 0),
    )
    let unloggedAfter: Position | undefined
    // Deleting is how room is made, so it cannot wait for room.
    const leaveUnlogged: WithoutRecord = (error) => {
      if (!isFull(error)) return false
      unloggedAfter = log.position
      log.setUnlogged([...log.unloggedPaths, ...paths])
      return true
    }
    // The log still has the files, unless a folder above them was deleted too.
    const takeBack: WithoutRecord = (error) => {
      const rest = log.unloggedPaths.filter((path) => !nodes.has(path))
      const isCovered = paths.some((path) => rest.some((other) => path.startsWith(`${other}/`)))
      if (!isFull(error) || isCovered || unloggedAfter?.revision !== log.position.revision) return false
      log.setUnlogged(rest)
      return true
    }
    try {
      await this.write(deletesOf(nodes), job, { withoutRecord: leaveUnlogged })
    } catch (error) {
      endClaim()
      throw error
    }
    const close = (): void => {
      this.undos.delete(undo)
      endClaim()
    }
    const undo = { pieces, end: () => (close(), onEnded()) }
    this.undos.add(undo)
    return {
      undo: (changes, job) => this.write(changes, job, { keepsUndos: true, withoutRecord: takeBack }).then(close),
      forget: async () => {
        close()
        // What this leaves behind is swept when a tab next opens.
        if (pieces.length > 0) await this.room.sweep().catch(() => {})
      },
    }
  }

  private async write(changes: readonly Change[], job: Writing, writer: Writer): Promise<void> {
    const { log, room } = this
    const edits = changes.map(editOf)
    const toStore = changes.map(bytesToStore)
    const totalBytes = toStore.reduce((sum, bytes) => sum + (bytes ? sizeOfStored(bytes) : 0), 0)
    const fit: Room['fit'] = writer.keepsUndos ? (write) => write() : room.fit.bind(room)
    const staging = new Staging(this.database, log, fit, totalBytes, job)
    try {
      // What would be refused is refused before the copy. In turn, because a compaction may be going through the files.
      if (totalBytes > 0) await log.inTurn(async () => log.replica.rehearse(edits))
      const staged = new Map<Edit & { op: 'put' }, Span[]>()
      for (const [index, edit] of edits.entries()) {
        const bytes = toStore[index]
        if (bytes && edit.op === 'put') staged.set(edit, await staging.add(edit.path, bytes))
      }
      await staging.flush()
      for (const [edit, spans] of staged) {
        const source = log.replica.pieces.sourceOf(edit.path, spans, (id) => staging.pieces.get(id))
        edit.node = { ...edit.node, spans, source } as StoredFile
      }
      await fit(() => log.inTurn(() => this.commit(edits, job, writer)), job)
    } catch (error) {
      await staging.discard()
      throw refusal(error)
    } finally {
      staging.endClaims()
    }
  }

  private async commit(edits: Edit[], job: Writing, { withoutRecord }: Writer): Promise<void> {
    const { log } = this
    const usedPieces = piecesOf(edits.flatMap((edit) => (edit.op === 'put' ? spansOf(edit.node) : [])))
    for (; ; await log.catchUp()) {
      job.signal.throwIfAborted()
      const freedPieces = log.replica.rehearse(edits)
      // With no edits at all, the unlogged deletes are written alone.
      if (recordsOf(edits, job.signal).next().done && (edits.length > 0 || log.unloggedPaths.length === 0)) break
      try {
        if (await log.append({ records: recordsOf(edits, job.signal), usedPieces, freedPieces })) break
      } catch (error) {
        if (job.signal.aborted || !withoutRecord?.(error)) throw error
        log.replica.markUnlogged(edits)
        break
      }
    }
    this.followDrops(edits)
    log.replica.make(edits)
    log.compactIfLong()
  }

  private followDrops(edits: Edit[]): void {
    for (const edit of edits) {
      const file = edit.op === 'put' && edit.node.origin === 'dropped' && edit.node.source?.blob
      if (file) this.dropped.set(edit.path, file)
      const gone = edit.op === 'delete' && isLocal(edit.path) && this.namespace.get(edit.path)
      if (gone) for (const [path] of leavesOf(gone, edit.path)) this.dropped.delete(path)
    }
  }
}

import type { ByteSource } from '../../core/model/bytes/source'
import { InputError } from '../../core/model/errors'
import { LOCAL, Namespace, locate, type FileNode } from '../../core/fs/namespace'
import { LIMITS, checkLimit } from '../../core/model/limits'
import { Draft, leavesOf, oneByOne, type Edit, type SingleEdit } from '../edits'
import type { News } from './database'
import { Pieces } from './pieces'
import { editOfRecord, isPersisted, recordOf, type StoredFile, type LogRecord, type Span } from './records'

/** By how much a draft changes the number of files, and the number of spans in each piece. */
interface Balance {
  files: number
  uses: Map<string, number>
}

function balanceOf({ added, listedCount, removed }: Draft): Balance {
  const balance: Balance = { files: listedCount, uses: new Map() }
  function count({ spans = [] }: StoredFile, by: number): void {
    balance.files += by
    for (const [id] of spans) balance.uses.set(id, (balance.uses.get(id) ?? 0) + by)
  }
  for (const node of added) count(node, 1)
  for (const top of removed) for (const [, node] of leavesOf(top, '')) if (node.type === 'file') count(node, -1)
  return balance
}

/** One tab's copy, in memory, of the files that the log describes. */
export class Replica {
  readonly namespace = new Namespace()
  readonly pieces = new Pieces()
  fileCount = 0
  private uses = new Map<string, number>()
  private readonly unloggedDrops = new WeakSet<FileNode>()

  constructor(private readonly dropped: Map<string, Blob>) {}

  isUsed(piece: string): boolean {
    return this.uses.has(piece)
  }

  /** Throws if the edits cannot be made, and gives the pieces that they would leave unused. */
  rehearse(edits: Edit[]): string[] {
    const draft = new Draft(this.namespace).make(edits)
    const { files, uses } = balanceOf(draft)
    draft.rollBack()
    checkLimit(LIMITS.files, this.fileCount + files)
    return [...uses].flatMap(([id, by]) => ((this.uses.get(id) ?? 0) + by === 0 ? id : []))
  }

  make(edits: Edit[]): void {
    const draft = new Draft(this.namespace).make(edits)
    const { files, uses } = balanceOf(draft)
    draft.commit()
    this.fileCount += files
    for (const [id, by] of uses) {
      const count = (this.uses.get(id) ?? 0) + by
      if (count > 0) this.uses.set(id, count)
      else this.uses.delete(id)
    }
  }

  /** The files that these edits drop have no record, and must outlast a replay without one. */
  markUnlogged(edits: Edit[]): void {
    for (const edit of edits) if (edit.op === 'put' && edit.node.origin === 'dropped') this.unloggedDrops.add(edit.node)
  }

  catchUp({ isWhole, wasErased, records, blobs }: News): void {
    const unlogged = isWhole ? this.unlogged(wasErased) : []
    this.markUnlogged(unlogged)
    if (isWhole) {
      this.namespace.stores.clear()
      this.namespace.revision++
      this.uses.clear()
      this.fileCount = 0
    }
    const pieces = new Map(Array.from(blobs, ([id, blob]) => [id, this.pieces.add(id, blob)]))
    const storedSource = (path: string, spans: Span[]): ByteSource | undefined =>
      this.pieces.sourceOf(path, spans, (id) => pieces.get(id))
    const edits = records.map((record) =>
      record.op === 'putListed' ? record : editOfRecord(record, storedSource, this.dropped),
    )
    if (!this.tryToMake(edits)) for (const edit of oneByOne(edits)) this.force(edit)
    if (!this.tryToMake(unlogged)) for (const edit of unlogged) this.tryToMake([edit])
  }

  /** The shortest log that leads to these files. */
  *records(): Generator<LogRecord> {
    for (const [store, root] of this.namespace.stores) {
      for (const [path, node] of leavesOf(root, store))
        if (node.type === 'folder' || isPersisted(node)) yield recordOf(path, node)
    }
  }

  /** What this tab has on file:/// and no replay brings back: its output, and the drops that the log lacks. */
  private unlogged(wasErased: boolean): Edit[] {
    const isUnlogged = (file: FileNode): boolean =>
      !isPersisted(file) || this.unloggedDrops.has(file) || (wasErased && file.origin === 'dropped' && !!file.source)
    const root = this.namespace.get(LOCAL)
    return [...(root ? leavesOf(root, LOCAL) : [])].flatMap(([path, node]): Edit[] =>
      node.type === 'file' && isUnlogged(node) ? [{ op: 'put', path, node }] : [],
    )
  }

  private tryToMake(edits: Edit[]): boolean {
    try {
      this.make(edits)
      return true
    } catch (error) {
      if (error instanceof InputError) return false
      throw error
    }
  }

  /** The tab that wrote an edit may have seen what the log lacks: files that are not saved, or a delete with no room. */
  private force(edit: SingleEdit): void {
    if (this.tryToMake([edit]) || edit.op === 'delete' || edit.op === 'setBlockSize') return
    const { store, names } = locate(edit.op === 'rename' ? edit.to : edit.path)
    const steps = names.map((_, depth) => [store, ...names.slice(0, depth + 1)].join('/'))
    const inTheWay = steps.find((path) => this.namespace.get(path)?.type === 'file') ?? steps.at(-1)!
    this.tryToMake([{ op: 'delete', path: inTheWay }, edit])
  }
}

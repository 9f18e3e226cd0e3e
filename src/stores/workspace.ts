import type { Generated } from '../core/model/bytes/generated'
import type { FileNode, Namespace, Node } from '../core/fs/namespace'
import type { Job } from '../core/model/job'
import type { Replicas } from '../core/model/scenario'
import type { StoredBytes } from './stored-bytes'

export type Content =
  /** The user's own file, read in place and never copied. Without `file` it waits to be dropped again. */
  | { origin: 'dropped'; size: number; file?: Blob }
  /** Bytes of our own: a stored workspace makes a copy of them, except on file:///. */
  | ({ origin: 'stored' } & StoredBytes)
  | ({ origin: 'generated' } & Generated)
  | { origin: 'listed'; size: number; sizeRange?: [number, number] }
  /** A file as it was before its delete. Only `Deletion.undo` takes it, and nothing is copied. */
  | { origin: 'restored'; node: FileNode }

/** Paths are full URIs with literal names. */
export type Change =
  | { op: 'put'; path: string; content: Content; blockSize?: number; blocks?: Replicas[] }
  /** A put of each of these listed files into one folder. If that folder is new, the map becomes its own. */
  | { op: 'putListed'; path: string; files: Map<string, FileNode> }
  | { op: 'mkdirs'; path: string }
  | { op: 'rename'; path: string; to: string }
  /** With `only`, it is refused if the path holds anything but that node. */
  | { op: 'delete'; path: string; only?: Node }
  /** Of a file, or of every file in a folder. Without a size they follow their filesystem's default again. */
  | { op: 'setBlockSize'; path: string; blockSize?: number }

export type Writing = Job<{ doneBytes: number; totalBytes: number }>

export interface ApplyOptions {
  /** With a full quota the changes are refused, where they would otherwise take the room of deleted files. */
  keepsUndos?: boolean
}

/** Deleted files, whose bytes are held until one of these is called. */
export interface Deletion {
  /** Applies the changes that put the files back. If it fails, it can be tried again. */
  undo(changes: readonly Change[], job: Writing): Promise<void>
  forget(): Promise<void>
}

/** The files that the screen works on. Only these methods change them. */
export interface Workspace {
  readonly namespace: Namespace
  /** Makes all of the changes, in order, or none. It refuses to put or rename onto a path that exists. */
  apply(changes: readonly Change[], job: Writing, options?: ApplyOptions): Promise<void>
  /** Deletes nodes, given by path, in a way that can be undone. `onEnded` is called if their room is needed first. */
  remove(nodes: Map<string, Node>, job: Writing, onEnded: () => void): Promise<Deletion>
  /** Catches up with what is stored. Call it before work that depends on all of the files. */
  refresh(): Promise<void>
}

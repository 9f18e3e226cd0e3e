// The stored format, which docs/storage.md describes. Every later release must read what this one writes.
import type { ByteSource } from '../../core/model/bytes/source'
import { trimmed, type FileNode, type Node } from '../../core/fs/namespace'
import { nameOf } from '../../core/fs/path'
import type { Replicas } from '../../core/model/scenario'
import { blobSource } from '../blob-source'
import type { SingleEdit } from '../edits'
import { sourceOfRecipe } from '../memory-workspace'

export const FORMAT = 1

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)

export type Span = [piece: string, start: number, end: number]

interface PutRecord {
  op: 'put'
  path: string
  origin: FileNode['origin']
  size: number
  lineLength?: number
  sizeRange?: [number, number]
  blockSize?: number
  blocks?: Replicas[]
  spans?: Span[]
}

export type LogRecord =
  | PutRecord
  | { op: 'mkdirs' | 'delete'; path: string }
  | { op: 'rename'; path: string; to: string }
  | { op: 'setBlockSize'; path: string; blockSize?: number }

/** A stored file knows where its bytes lie. */
export interface StoredFile extends FileNode {
  readonly spans?: Span[]
}

/** Output on file:/// has no spans, because it is not saved in the browser. */
export function isPersisted(node: StoredFile): boolean {
  return node.origin !== 'stored' || !!node.spans
}

export function recordOf(path: string, node: Node): LogRecord {
  if (node.type === 'folder') return { op: 'mkdirs', path }
  const { origin, size, source, sizeRange, blockSize, blocks, spans }: StoredFile = node
  return { op: 'put', path, origin, size, lineLength: source?.lineLength, sizeRange, blockSize, blocks, spans }
}

/** `dropped` holds the files that were dropped into this tab. Any other comes back without its bytes. */
export function editOfRecord(
  record: LogRecord,
  storedSource: (path: string, spans: Span[]) => ByteSource | undefined,
  dropped: Map<string, Blob>,
): SingleEdit {
  if (record.op !== 'put') return record
  const { path, origin, size, lineLength, sizeRange, blockSize, blocks, spans } = record
  const file = origin === 'dropped' ? dropped.get(path) : undefined
  const source = spans
    ? storedSource(path, spans)
    : lineLength
      ? sourceOfRecipe({ size, lineLength })
      : file && blobSource(file, nameOf(path))
  const node: StoredFile = {
    type: 'file',
    origin,
    size: file?.size ?? size,
    sizeRange,
    source,
    blockSize,
    blocks,
    spans,
  }
  return { op: 'put', path, node: trimmed(node) }
}

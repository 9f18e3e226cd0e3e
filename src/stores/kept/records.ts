// The stored format, which docs/files.md describes. Every later release must read what this one writes.
import type { ByteSource } from '../../core/bytes/source'
import type { FileNode, Node } from '../../core/fs/namespace'
import { nameOf } from '../../core/fs/path'
import type { Replicas } from '../../core/scenario/scenario'
import { blobSource } from '../blob-source'
import type { Edit } from '../edits'
import { joinedSource } from '../joined-source'
import { sourceOfRecipe } from '../memory-workspace'

export const FORMAT = 1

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
export interface KeptFile extends FileNode {
  readonly spans?: Span[]
}

/** Output on file:/// has no spans, for it is not kept. */
export function isKept(node: KeptFile): boolean {
  return node.origin !== 'stored' || !!node.spans
}

export function recordOf(path: string, node: Node): LogRecord {
  if (node.type === 'folder') return { op: 'mkdirs', path }
  const { origin, size, source, sizeRange, blockSize, blocks, spans }: KeptFile = node
  return { op: 'put', path, origin, size, lineLength: source?.lineLength, sizeRange, blockSize, blocks, spans }
}

/** A slice is a call to another process, so none is made until the file is read. */
export function spannedSource(
  path: string,
  spans: Span[],
  pieceOf: (id: string) => Blob | undefined,
): ByteSource | undefined {
  const pieces = spans.map(([id]) => pieceOf(id))
  if (pieces.includes(undefined)) return undefined
  return joinedSource(
    spans.map(([, start, end], at) => ({
      size: end - start,
      open: () =>
        blobSource(end - start === pieces[at]!.size ? pieces[at]! : pieces[at]!.slice(start, end), nameOf(path)),
    })),
  )
}

/** `dropped` holds the files that were dropped into this tab. Any other comes back without its bytes. */
export function editOfRecord(
  record: LogRecord,
  pieceOf: (id: string) => Blob | undefined,
  dropped: Map<string, Blob>,
): Edit {
  if (record.op !== 'put') return record
  const { path, origin, size, lineLength, sizeRange, blockSize, blocks, spans } = record
  const file = origin === 'dropped' ? dropped.get(path) : undefined
  const source = spans
    ? spannedSource(path, spans, pieceOf)
    : lineLength
      ? sourceOfRecipe({ size, lineLength })
      : file && blobSource(file, nameOf(path))
  const node: KeptFile = { type: 'file', origin, size: file?.size ?? size, sizeRange, source, blockSize, blocks, spans }
  return { op: 'put', path, node }
}

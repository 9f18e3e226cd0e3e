import type { ByteSource } from '../../core/model/bytes/source'
import { decodeText, encodeText } from '../../core/model/bytes/utf8'
import { InputError } from '../../core/model/errors'
import { HDFS, locate, type FileNode, type Namespace, type Node } from '../../core/fs/namespace'
import { nameOf } from '../../core/fs/path'
import { checkLimit } from '../../core/model/limits'
import { leavesOf } from '../../stores/edits'
import type { Change, Workspace, Writing } from '../../stores/workspace'
import { FILE_LIMITS } from './limits'
import { freePath } from './merge'

const LINE_ENDS = { LF: '\n', CRLF: '\r\n', CR: '\r' } as const

/** A text box holds only LF, so a file is its text and the one line end that it uses. */
export interface Typed {
  text: string
  lineEnd: keyof typeof LINE_ENDS
}

const fileText = ({ text, lineEnd }: Typed): string => text.replaceAll('\n', LINE_ENDS[lineEnd])

async function exactText(node: Node | undefined): Promise<string | undefined> {
  if (node?.type !== 'file' || !node.source || node.size > FILE_LIMITS.typedBytes.max) return undefined
  const bytes = await node.source.read(0, node.size)
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes)
  } catch {
    return undefined
  }
}

/** The file that an editor has open. Its `id` stays with it when any tab moves it. */
export interface Edited {
  path: string
  id: number
}

const ids = new WeakMap<ByteSource, number>()

function editedAt(namespace: Namespace, path: string): Edited | undefined {
  const node = namespace.get(path)
  if (node?.type !== 'file' || !node.source) return undefined
  // Not a counter, since the page may hold an id from a worker that has stopped.
  if (!ids.has(node.source)) ids.set(node.source, Math.random())
  return { path, id: ids.get(node.source)! }
}

/** Where the file is now, or else the file that has taken its name. Gives nothing if it was deleted. */
export function findEdited(namespace: Namespace, { path, id }: Edited): Edited | undefined {
  const there = editedAt(namespace, path)
  if (there?.id === id) return there
  const { store } = locate(path)
  const root = namespace.stores.get(store)
  for (const [at, node] of root ? leavesOf(root, store) : []) {
    if (node.type === 'file' && node.source && ids.get(node.source) === id) return { path: at, id }
  }
  return there
}

/** Refuses a file that would not come back from the editor byte for byte. */
export async function readTyped(namespace: Namespace, path: string): Promise<Typed & Edited> {
  const [node, edited] = [namespace.get(path), editedAt(namespace, path)]
  if (node?.type === 'file') checkLimit(FILE_LIMITS.typedBytes, node.size)
  const whole = await exactText(node)
  const name = nameOf(path)
  if (whole === undefined || whole.includes('\0')) throw new InputError('cannotEditBinary', { name })
  const lineEnd = whole.includes('\r\n') ? 'CRLF' : whole.includes('\r') ? 'CR' : 'LF'
  const typed: Typed = { text: whole.replace(/\r\n?/g, '\n'), lineEnd }
  if (fileText(typed) !== whole) throw new InputError('cannotEditMixedLineEnds', { name })
  return { ...typed, ...edited! }
}

export interface Typing {
  typed: Typed
  /** What the editor last read or wrote. Absent for a new file. */
  before?: Typed & Edited
}

export interface Written extends Edited {
  /** The file that was left alone, because another tab had changed it. */
  beside?: string
}

/** Writes to the file wherever it is now. Gives nothing, and writes nothing, if it was deleted. */
export async function writeTyped(
  workspace: Workspace,
  { typed, before }: Typing,
  job: Writing,
): Promise<Written | undefined> {
  const { namespace } = workspace
  const bytes = encodeText(fileText(typed))
  checkLimit(FILE_LIMITS.typedBytes, bytes.length)
  const found = before && findEdited(namespace, before)
  if (before && !found) return undefined
  const node = found && (namespace.get(found.path) as FileNode)
  const isOurs = !!before && (await exactText(node)) === decodeText(encodeText(fileText(before)))
  const path = isOurs ? found!.path : freePath(namespace, found?.path ?? `${HDFS}/typed/text.txt`)
  const put: Change = {
    op: 'put',
    path,
    content: { origin: 'stored', blob: new Blob([bytes]) },
    blockSize: node?.blockSize,
  }
  await workspace.apply(isOurs ? [{ op: 'delete', path, only: node }, put] : [put], job)
  return { ...editedAt(namespace, path)!, beside: isOurs ? undefined : found?.path }
}

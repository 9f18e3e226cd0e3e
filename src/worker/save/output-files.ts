import { concatBytes, type ByteSource, type Bytes, type Piece } from '../../core/model/bytes/source'
import { codecFor } from '../../core/codecs/table'
import { sortedNames } from '../../core/fs/name-order'
import type { FileNode, Namespace, Node } from '../../core/fs/namespace'
import type { Job } from '../../core/model/job'
import { SUCCESS, isPart } from '../../core/output/names'
import { partText } from '../../core/stages/read/part-text'
import { MIN_SLICE_BYTES } from '../../core/output/spool'
import { ZipWriter } from '../../core/output/zip'
import { DEFAULT_LINES } from '../../core/formats/text/line-options'
import { FORMATS } from '../../core/formats/table'
import { inputOf } from '../../core/splits/input'

export interface OutputFile {
  name: string
  node: FileNode
  source: ByteSource
}

function listOutput(folder?: Node): OutputFile[] {
  if (folder?.type !== 'folder') return []
  const files = sortedNames(folder).flatMap((name) => {
    const node = folder.children.get(name)!
    return node.type === 'file' && node.origin === 'stored' && node.source ? [{ name, node, source: node.source }] : []
  })
  const parts = files.filter(({ name }) => isPart(name))
  const markers = files.filter(({ name }) => name === SUCCESS)
  return [...parts, ...markers, ...files.filter(({ name }) => /^\..*\.crc$/.test(name))]
}

/** Scrolling and sliders ask for one folder again and again, and it can hold 200,000 files. */
const lastListed = new WeakMap<Namespace, { revision: number; uri: string; files: OutputFile[] }>()

/** The files of a folder that a save could have written: its parts first, then what Spark hides. */
export function outputFiles(namespace: Namespace, uri: string): OutputFile[] {
  const { revision } = namespace
  const last = lastListed.get(namespace)
  const files = last?.revision === revision && last.uri === uri ? last.files : listOutput(namespace.get(uri))
  lastListed.set(namespace, { revision, uri, files })
  return files
}

/** A file that is written out in a scenario is small, and has no Blob of its own. */
export async function blobOf({ source }: OutputFile): Promise<Blob> {
  return source.blob ?? new Blob([await source.read(0, source.size)])
}

/** The first `length` bytes of a file after decompression, and one more if the file goes on. */
export async function openingOf({ name, node }: OutputFile, length: number, job: Job): Promise<Bytes> {
  const [file] = inputOf([{ path: name, scheme: '', node }], (path) => codecFor(path, '4.1')).files
  const pieces: Bytes[] = []
  let read = 0
  for await (const piece of partText({ file, start: 0, length: node.size }, FORMATS.text(DEFAULT_LINES), job)) {
    pieces.push(piece)
    if ((read += piece.length) > length) break
  }
  return concatBytes(pieces).subarray(0, length + 1)
}

export async function zipOfFiles(
  files: OutputFile[],
  job: Job<{ doneBytes: number; totalBytes: number }>,
): Promise<Blob> {
  const totalBytes = files.reduce((sum, { node }) => sum + node.size, 0)
  let doneBytes = 0

  async function* piecesOf({ source }: OutputFile): AsyncGenerator<Piece> {
    const blob = source.size >= MIN_SLICE_BYTES ? source.blob : undefined
    let start = 0
    for await (const bytes of source.chunks(0, source.size)) {
      await job.pace()
      yield { bytes, origin: blob && { blob, start } }
      start += bytes.length
      job.progress({ doneBytes: (doneBytes += bytes.length), totalBytes })
    }
  }

  const zip = new ZipWriter()
  for (const file of files) await zip.write(file.name, piecesOf(file))
  return zip.finish()
}

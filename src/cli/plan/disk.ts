// Files of this machine as nodes of a namespace. Their bytes are read only when they are asked for.
import { closeSync, existsSync, openSync, readSync, readdirSync, statSync, type Stats } from 'node:fs'
import { basename, dirname, join, resolve, sep } from 'node:path'
import { LOG_FOLDERS } from '../../core/explain/inputs/table-logs'
import { checksumNameOf } from '../../core/fs/checksums'
import { LOCAL, type FileNode, type Namespace } from '../../core/fs/namespace'
import { literalGlob } from '../../core/fs/path'
import { computedSource, type Bytes } from '../../core/model/bytes/source'
import { InputError } from '../../core/model/errors'
import { LIMITS, pastLimit } from '../../core/model/limits'

const WILDCARD = /[*?[{]/

const uriOf = (path: string): string => `${LOCAL}/${path.split(sep).filter(Boolean).join('/')}`

function reading<Value>(file: string, read: () => Value): Value {
  try {
    return read()
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new InputError('unreadableInput', { file, reason: (error as Error).message })
  }
}

/** It opens the file for each read, because a folder can have more files than may be open at once. */
function bytesOf(path: string, start: number, end: number): Bytes {
  const bytes = new Uint8Array(Math.max(0, end - start))
  if (bytes.length === 0) return bytes
  const descriptor = openSync(path, 'r')
  try {
    for (let at = 0; at < bytes.length;) {
      const count = readSync(descriptor, bytes, at, bytes.length - at, start + at)
      if (count === 0) throw new InputError('fileShrank', { file: path })
      at += count
    }
    return bytes
  } finally {
    closeSync(descriptor)
  }
}

function nodeOf(path: string, { size }: Stats): FileNode {
  const source = computedSource(size, (start, end) => reading(path, () => bytesOf(path, start, end)))
  return { type: 'file', origin: 'dropped', size, source }
}

/** Links are followed, and one that leads nowhere is passed over, as in Hadoop's listing. */
const statsOf = (path: string): Stats | undefined => reading(path, () => statSync(path, { throwIfNoEntry: false }))

/** Puts the files that the command line names into a namespace. */
export class Disk {
  private fileCount = 0

  constructor(private readonly namespace: Namespace) {}

  /** Takes a file, a folder or a glob, and gives the path argument that reads it. */
  add(input: string): string {
    const names = resolve(input).split(sep)
    // What names a file as it stands is no glob. Nor is the working folder's own name.
    const ownCount = input.split(sep).filter(Boolean).length
    const globAt = statsOf(input)
      ? -1
      : names.findIndex((name, at) => at >= names.length - ownCount && WILDCARD.test(name))
    const path = (globAt < 0 ? names : names.slice(0, globAt)).join(sep) || sep
    const stats = input === '' ? undefined : statsOf(path)
    if (!stats) throw new InputError('noSuchInput', { file: input })
    if (!stats.isFile() && !stats.isDirectory()) throw new InputError('inputIsNoFile', { file: input })
    const pattern = globAt < 0 ? [] : names.slice(globAt)
    this.visit(path, stats, [], pattern.length)
    this.addNeighbours(path)
    return [literalGlob(uriOf(path)), ...pattern].join('/')
  }

  /** Spark enters no folder such as .git, unless a glob leads through it. */
  private visit(path: string, stats: Stats, above: Stats[], globDepth: number): void {
    if (!stats.isDirectory()) {
      if (++this.fileCount > LIMITS.files.max) throw pastLimit(LIMITS.files)
      return this.namespace.put(uriOf(path), nodeOf(path, stats))
    }
    this.namespace.mkdirs(uriOf(path))
    if (above.length > Math.max(0, globDepth - 1) && basename(path).startsWith('.')) return
    if (above.some(({ dev, ino }) => dev === stats.dev && ino === stats.ino))
      throw new InputError('linkLoop', { file: path })
    for (const name of reading(path, () => readdirSync(path))) {
      const inner = statsOf(join(path, name))
      if (inner) this.visit(join(path, name), inner, [...above, stats], globDepth)
    }
  }

  /** A file is checked against the .crc file beside it, and a table's log lies in a folder above it. */
  private addNeighbours(path: string): void {
    const checksums = join(dirname(path), checksumNameOf(basename(path)))
    const stats = existsSync(checksums) ? statsOf(checksums) : undefined
    if (stats?.isFile()) this.visit(checksums, stats, [], 0)
    for (let folder = dirname(path); folder !== dirname(folder); folder = dirname(folder)) {
      for (const log of LOG_FOLDERS.map((name) => join(folder, name))) {
        if (statsOf(log)?.isDirectory()) this.namespace.mkdirs(uriOf(log))
      }
    }
  }
}

import { parentOf } from '../../core/fs/path'
import { LIMITS, checkLimit } from '../../core/model/limits'
import type { ScenarioFile } from '../../core/model/scenario'
import { IMPORT_LIMITS } from '../limits'
import type { Line } from '../lines'
import { quoted } from '../terminal'
import { ListedFiles } from './listed-files'
import { storeOf } from './uris'

/** Why a line gave no file. With any of the first five, a file of the listing is missing or incomplete. */
export type SkipReason = 'unreadable' | 'duplicate' | 'alsoFolder' | 'badName' | 'blocksCut' | 'link' | 'commandError'

export interface SkippedLine extends Line {
  reason: SkipReason
}

export interface SkippedLines {
  /** The first of them, by line. */
  skipped: SkippedLine[]
  skippedCount: number
  /** How many of the skipped lines cost a file or its blocks. */
  lossCount: number
}

/** What a tool's output leaves open. */
export type Caveat = 'foldersAsFiles' | 'morePages'

export interface Listing {
  files: ListedFiles
  /** The folder that holds everything, for each command and store. */
  roots: string[]
  emptyFolders: string[]
  /** Folders that the command named but did not enter. */
  unlistedFolders: string[]
  racks?: Record<string, string>
  /** The starts of URIs that the text did not give, such as `s3a://bucket`. */
  madeUp: string[]
  caveats: Caveat[]
}

const MAX_NAMED_LINES = 1000

type FolderState = 'unlisted' | 'empty' | 'nonEmpty'

const isWithin = (uri: string, folder: string): boolean => uri === folder || uri.startsWith(`${folder}/`)

/** Gathers what a format finds. URIs have the form `scheme://authority/names`, with no slash at the end. */
export class ListingBuilder {
  readonly racks = new Map<string, string>()
  readonly madeUp = new Set<string>()
  readonly caveats = new Set<Caveat>()
  /** The latest tool that was recognised. */
  format?: string
  private readonly files = new ListedFiles()
  private readonly totals = new Set<string>()
  private readonly folders = new Map<string, FolderState>()
  private readonly roots = new Map<string, string>()
  private readonly skipped: SkippedLine[] = []
  private skippedCount = 0
  private lossCount = 0
  private totalSize = 0
  private lastParent?: string

  private args = ''

  /** Another listing begins. With other arguments, it has roots of its own. */
  start(format: string, args = ''): void {
    this.format = format
    this.args = args
    this.lastParent = undefined
  }

  skip({ text, source, lineNumber }: Line, reason: SkipReason): void {
    const isLoss = reason !== 'link' && reason !== 'commandError'
    this.skippedCount++
    if (isLoss) this.lossCount++
    // Lost files and links are counted apart, so that many links cannot push a lost file out of the list.
    if ((isLoss ? this.lossCount : this.skippedCount - this.lossCount) > MAX_NAMED_LINES) return
    this.skipped.push({ source, lineNumber, text: quoted(text), reason })
  }

  file(file: ScenarioFile, line: Line): void {
    const { path, size = 0 } = file
    if (!this.isNameable(path, line)) return
    if (path === storeOf(path)) return this.skip(line, 'badName')
    const earlier = this.files.get(path)
    this.totals.delete(path)
    if (earlier) return this.repeat(earlier, file, line)
    this.files.add(file, line)
    checkLimit(LIMITS.files, this.files.count)
    checkLimit(LIMITS.inputBytes, (this.totalSize += size))
    this.markNonEmpty(parentOf(path))
  }

  /** A size that may be a folder's. It counts as one file, unless another line shows it to be a folder. */
  total(file: ScenarioFile, line: Line): void {
    if (file.path === storeOf(file.path)) return this.folder(file.path, line)
    const isTotal = !this.files.get(file.path) || this.totals.has(file.path)
    this.file(file, line)
    if (isTotal && this.files.get(file.path)) this.totals.add(file.path)
  }

  /** The present listing is of this one path. */
  narrowRoot(uri: string): void {
    const key = this.rootKey(uri)
    if (this.files.get(uri) && this.roots.get(key) === parentOf(uri) && (this.args !== '' || this.files.count === 1))
      this.roots.set(key, uri)
  }

  /** A folder that the listing covers. */
  folder(uri: string, line: Line): void {
    if (!this.isNameable(uri, line)) return
    this.widenRoot(uri)
    this.setState(uri, 'empty')
  }

  /** A folder that is an entry of the one above it. */
  subfolder(uri: string, state: 'empty' | 'unlisted', line: Line): void {
    if (uri === storeOf(uri)) return this.folder(uri, line)
    if (!this.isNameable(uri, line)) return
    this.markNonEmpty(parentOf(uri))
    this.setState(uri, state)
  }

  /** Gives nothing where no file was listed. */
  finish(): Listing | undefined {
    const { files } = this
    // An object store can hold both `a` and `a/b`.
    for (const line of files.remove(this.folders.keys()))
      if (!this.totals.delete(line.text)) this.skip(line, 'alsoFolder')
    if (files.count === 0) return undefined
    if (this.totals.size > 0) this.caveats.add('foldersAsFiles')
    const roots = [...new Set(this.roots.values())]
    const folders = [...this.folders.keys()]
    const foldersThatAre = (state: FolderState): string[] => folders.filter((uri) => this.folders.get(uri) === state)
    return {
      files,
      roots: roots.filter((root) => !roots.some((other) => other !== root && isWithin(root, other))),
      emptyFolders: foldersThatAre('empty'),
      unlistedFolders: foldersThatAre('unlisted'),
      racks: this.racks.size > 0 ? Object.fromEntries(this.racks) : undefined,
      madeUp: [...this.madeUp].filter((start) => roots.some((root) => isWithin(root, start) || isWithin(start, root))),
      caveats: [...this.caveats],
    }
  }

  skippedLines(): SkippedLines {
    const skipped = this.skipped.toSorted((a, b) => a.source - b.source || a.lineNumber - b.lineNumber)
    return { skipped, skippedCount: this.skippedCount, lossCount: this.lossCount }
  }

  /** A second listing may know more of a file: its exact size, or its blocks. */
  private repeat(earlier: ScenarioFile, later: ScenarioFile, line: Line): void {
    const [[min, max], [laterMin, laterMax]] = [earlier, later].map(
      ({ size = 0, sizeRange }) => sizeRange ?? [size, size],
    )
    if (laterMin > max || laterMax < min) return this.skip(line, 'duplicate')
    if (later.sizeRange) return
    this.files.replace({ ...earlier, sizeRange: undefined, ...later })
  }

  /** A Hadoop path has no name that is empty, `.` or `..`, though an object's key may. */
  private isNameable(uri: string, line: Line): boolean {
    if (!/\/\.{0,2}(\/|$)/.test(uri.slice(storeOf(uri).length))) return true
    this.skip(line, 'badName')
    return false
  }

  private markNonEmpty(folder: string): void {
    if (folder === this.lastParent) return
    this.lastParent = folder
    this.widenRoot(folder)
    this.setState(folder, 'nonEmpty')
  }

  private setState(folder: string, state: FolderState): void {
    const before = this.folders.get(folder)
    if (before === 'nonEmpty' || (before === 'empty' && state === 'unlisted')) return
    this.folders.set(folder, state)
    if (before) return
    checkLimit(IMPORT_LIMITS.folders, this.folders.size)
    checkLimit(LIMITS.nesting, folder.split('/').length - 2)
    if (folder !== storeOf(folder)) this.setState(parentOf(folder), 'nonEmpty')
  }

  private rootKey(uri: string): string {
    return `${storeOf(uri)} ${this.args}`
  }

  private widenRoot(folder: string): void {
    const key = this.rootKey(folder)
    let root = this.roots.get(key) ?? folder
    while (!isWithin(folder, root)) root = parentOf(root)
    this.roots.set(key, root)
  }
}

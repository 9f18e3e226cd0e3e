import { InputError } from '../../core/model/errors'
import { parentOf } from '../../core/fs/path'
import { LIMITS, checkLimit } from '../../core/model/limits'
import type { ScenarioFile } from '../../core/model/scenario'
import { IMPORT_LIMITS } from '../limits'

/** Why a line gave no file. With any of the first five, a file of the listing is missing or incomplete. */
export type SkipReason = 'unreadable' | 'duplicate' | 'alsoFolder' | 'badName' | 'blocksCut' | 'link' | 'commandError'

export interface SkippedLine {
  lineNumber: number
  text: string
  reason: SkipReason
}

export interface Listing {
  kind: 'listing'
  format: string
  /** In the listing's order, under full URIs. */
  files: ScenarioFile[]
  /** The folder that holds everything, for each store. */
  roots: string[]
  emptyFolders: string[]
  /** Folders that the command named but did not enter. */
  unlistedFolders: string[]
  racks?: Record<string, string>
  /** The first of them, by line. */
  skipped: SkippedLine[]
  skippedCount: number
  /** How many of the skipped lines cost a file or its blocks. */
  lossCount: number
}

export interface Line {
  text: string
  lineNumber: number
}

const MAX_NAMED_LINES = 1000
const MAX_QUOTED_CHARACTERS = 300

type FolderState = 'unlisted' | 'empty' | 'nonEmpty'

const storeOf = (uri: string): string => /^[^/]*\/\/[^/]*/.exec(uri)![0]

/** Gathers what a format finds. URIs have the form `scheme://authority/names`, with no slash at the end. */
export class ListingBuilder {
  readonly racks = new Map<string, string>()
  private readonly files = new Map<string, ScenarioFile>()
  private readonly lineNumbers: number[] = []
  private readonly folders = new Map<string, FolderState>()
  private readonly roots = new Map<string, string>()
  private readonly skipped: SkippedLine[] = []
  private skippedCount = 0
  private lossCount = 0
  private totalSize = 0
  private lastParent?: string

  constructor(private readonly format: string) {}

  skip({ text, lineNumber }: Line, reason: SkipReason): void {
    const isLoss = reason !== 'link' && reason !== 'commandError'
    this.skippedCount++
    if (isLoss) this.lossCount++
    // Lost files and links are counted apart, so that many links cannot push a lost file out of the list.
    if ((isLoss ? this.lossCount : this.skippedCount - this.lossCount) > MAX_NAMED_LINES) return
    this.skipped.push({ lineNumber, text: text.slice(0, MAX_QUOTED_CHARACTERS), reason })
  }

  file(file: ScenarioFile, line: Line): void {
    const { path, size = 0 } = file
    if (!this.isNameable(path, line)) return
    if (path === storeOf(path)) return this.skip(line, 'badName')
    const earlier = this.files.get(path)
    if (earlier) return earlier.size === size ? undefined : this.skip(line, 'duplicate')
    this.files.set(path, file)
    this.lineNumbers.push(line.lineNumber)
    checkLimit(LIMITS.files, this.files.size)
    checkLimit(LIMITS.inputBytes, (this.totalSize += size))
    this.markNonEmpty(parentOf(path))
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

  finish(): Listing {
    const files = [...this.files.values()].filter(({ path }, index) => {
      // An object store can hold both `a` and `a/b`.
      if (this.folders.has(path)) this.skip({ text: path, lineNumber: this.lineNumbers[index] }, 'alsoFolder')
      return !this.folders.has(path)
    })
    const skipped = this.skipped.sort((a, b) => a.lineNumber - b.lineNumber)
    if (files.length === 0) {
      throw new InputError('listingWithoutFiles', { format: this.format, firstSkipped: skipped[0] })
    }
    const folders = [...this.folders.keys()]
    const foldersThatAre = (state: FolderState): string[] => folders.filter((uri) => this.folders.get(uri) === state)
    return {
      kind: 'listing',
      format: this.format,
      files,
      roots: [...this.roots.values()],
      emptyFolders: foldersThatAre('empty'),
      unlistedFolders: foldersThatAre('unlisted'),
      racks: this.racks.size > 0 ? Object.fromEntries(this.racks) : undefined,
      skipped,
      skippedCount: this.skippedCount,
      lossCount: this.lossCount,
    }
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

  private widenRoot(folder: string): void {
    const store = storeOf(folder)
    let root = this.roots.get(store) ?? folder
    while (root !== folder && !folder.startsWith(`${root}/`)) root = parentOf(root)
    this.roots.set(store, root)
  }
}

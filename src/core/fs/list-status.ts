import { codecFactoryOf } from '../codecs/added-codecs'
import { checkLimit, LIMITS } from '../model/limits'
import type { Conf } from '../model/settings/conf'
import { badSetting } from '../model/settings/parsers'
import { IGNORE_MISSING_FILES, IGNORE_SUBFOLDERS, LIST_THREADS, RECURSIVE } from '../model/settings/rows/listing'
import { checksumsOf, type Checksums } from './checksums'
import type { Entry, FileSystem, Status } from './file-system'
import { FileSystems } from './file-systems'
import { globStatus, STEPS_PER_NAME } from './glob-status'
import { globPattern } from './glob/pattern'
import { inputPaths, type PathRules } from './input-paths'
import { Budget } from './limits'
import type { FileNode, FolderNode, Namespace } from './namespace'
import { printPath } from './path'
import { pathError, type MissingInput } from './problems'
import type { ListingTrace, VerdictKind } from './trace'

export interface FileStatus extends Status<FileNode> {
  /** The last part of the path and the folder above it, where they are at hand. */
  name?: string
  parent?: FolderNode
  checksums?: Checksums
}

/** The entry itself, unless its file has checksums. */
export function statusOf(fileSystem: FileSystem, entry: Entry & Status<FileNode>, conf: Conf): FileStatus {
  const checksums = checksumsOf(fileSystem, entry, conf)
  return checksums ? { path: entry.path, scheme: entry.scheme, node: entry.node, checksums } : entry
}

export const isFile = (entry: Entry): entry is Entry & Status<FileNode> => entry.node.type === 'file'

/** Where the FileInputFormats, and Spark's calls of them, differ in listing. */
export interface ListingRules extends PathRules {
  /** What getSplits does with a subfolder that a listing without recursion hands it. */
  subfolders: 'refused' | 'takenForFiles' | 'skipped'
  /** Whether Spark catches the error for a missing path under ignoreMissingFiles. */
  canIgnoreMissing: boolean
}

/** The node of a subfolder that is taken for an empty file, on any store but a disk. A task that opens it fails. */
export const FOLDER_AS_FILE: FileNode = { type: 'file', origin: 'listed', size: 0 }

export function isHidden(name: string): boolean {
  return name[0] === '_' || name[0] === '.'
}

/** A folder on a disk has a size but no blocks, so getSplits trips over it. The words are those of Java 17. */
function folderWithoutBlocksError(path: string, conf: Conf): Error {
  const action = codecFactoryOf(conf)(path)?.splittable === false ? 'load from object array' : 'read the array length'
  const message = `Cannot ${action} because "blkLocations" is null`
  return pathError('NullPointerException', message, { kind: 'subfolder', path, isNewApi: true })
}

function subfolderError(path: string, { subfolders }: ListingRules, conf: Conf): Error {
  if (subfolders === 'takenForFiles') return folderWithoutBlocksError(path, conf)
  const hadoops = `Not a file: ${path}`
  // Spark rewords it, and takes what stands between the second and third colon for the path.
  const sparks =
    `Path: ${hadoops.split(':')[2].trim()} is a directory, which is not supported by the record reader ` +
    `when \`${RECURSIVE.key}\` is false.`
  return pathError('IOException', conf.release === '2.4' ? hadoops : sparks, { kind: 'subfolder', path })
}

function missingError(inputs: MissingInput[]): Error {
  const lines = inputs.map(({ path, isPattern }) =>
    isPattern ? `Input Pattern ${path} matches 0 files` : `Input path does not exist: ${path}`,
  )
  return pathError('InvalidInputException', lines.join('\n'), { kind: 'missingInput', inputs })
}

function subfolderVerdict({ subfolders }: ListingRules, conf: Conf, scheme: string): VerdictKind {
  if (subfolders === 'skipped' || conf.get(IGNORE_SUBFOLDERS)) return 'skipped'
  return subfolders === 'refused' || scheme === 'file' ? 'subfolder' : 'folderAsFile'
}

/** The user's own filter stands for a PathFilter class that tests the names of files and lets folders through. */
function rejecter(conf: Conf, budget: Budget, trace?: ListingTrace): (entry: Entry) => boolean {
  const glob = conf.setup.read.options?.pathFilter
  const filter = glob ? globPattern(glob, conf.release, budget) : undefined
  return ({ name, parent, node }) => {
    const verdict = isHidden(name) ? 'hidden' : node.type === 'file' && filter?.matches(name) === false && 'filtered'
    if (verdict) trace?.mark(parent, name, verdict)
    return verdict !== false
  }
}

/** Mirrors FileInputFormat.listStatus for the call's paths, and what getSplits does with subfolders. */
export function listStatus(namespace: Namespace, conf: Conf, rules: ListingRules, trace?: ListingTrace): FileStatus[] {
  const ignoresMissing = rules.canIgnoreMissing && conf.get(IGNORE_MISSING_FILES)
  const fileSystems = new FileSystems(namespace, conf, trace)
  const paths = inputPaths(fileSystems, rules, conf.setup.read.path, trace)
  const isRecursive = conf.get(RECURSIVE)
  const threads = conf.get(LIST_THREADS)
  if (threads < 1) throw badSetting(LIST_THREADS, 'IllegalArgumentException', '')
  const budget = new Budget()
  const rejects = rejecter(conf, budget, trace)

  const files: FileStatus[] = []
  const missing: MissingInput[] = []
  let refused: string | undefined
  // Threads race, so no order is certain. This is the one in which they are given their work: level by level.
  const queue: Array<() => void> = []
  const schedule = (task: () => void): void => (threads > 1 ? void queue.push(task) : task())

  for (const [index, input] of paths.entries()) {
    const fileSystem = fileSystems.get(input, index)
    const onSubfolder = subfolderVerdict(rules, conf, fileSystem.type.home)
    const { matches, isPattern } = globStatus(fileSystem, input, conf.release, { budget, trace })
    const accepted = matches.filter((match) => !rejects(match))
    const counts = Object.assign(trace?.inputs[index] ?? {}, { isPattern, matchCount: accepted.length, fileCount: 0 })
    if (accepted.length === 0) missing.push({ index, path: printPath(input), isPattern })

    const add = (entry: Entry): void => {
      const { name, parent, node } = entry
      const verdict = node.type === 'file' ? 'kept' : onSubfolder
      trace?.mark(parent, name, verdict)
      if (verdict === 'subfolder') refused ??= entry.path
      else if (verdict !== 'skipped') {
        if (isFile(entry)) files.push(statusOf(fileSystem, entry, conf))
        else files.push({ path: entry.path, scheme: entry.scheme, node: FOLDER_AS_FILE })
        checkLimit(LIMITS.files, files.length)
        counts.fileCount++
      }
    }
    const enter = (entry: Entry): void => {
      const { path, scheme, name, parent, node } = entry
      if (node.type === 'file') return add(entry)
      trace?.mark(parent, name, 'listed')
      budget.spend(STEPS_PER_NAME * (node.children.size + 1))
      for (const child of fileSystem.list({ path, scheme, node }, trace)) {
        if (rejects(child)) continue
        if (isRecursive && child.node.type === 'folder') schedule(() => enter(child))
        else add(child)
      }
    }
    for (const match of accepted) schedule(() => enter(match))
  }
  for (const task of queue) task()

  if (missing.length > 0 && !ignoresMissing) throw missingError(missing)
  // Spark catches the one error that stands for all the paths, so those that do exist are lost with it.
  if (missing.length > 0) return []
  if (refused !== undefined) throw subfolderError(refused, rules, conf)
  return files
}

import { InputError } from '../../model/errors'
import type { Entry, FileSystem, Status } from '../file-system'
import { FileSystems, resolvePath } from '../file-systems'
import { globStatus, STEPS_PER_NAME } from '../glob-status'
import { globPattern } from '../glob/pattern'
import { Budget, PATH_LIMITS } from '../limits'
import { isFile, statusOf, type FileStatus } from '../list-status'
import type { FileNode, FolderNode, Namespace, Node } from '../namespace'
import { parsePath, printPath } from '../path'
import type { ListingTrace, VerdictKind } from '../trace'
import { LIMITS, checkLimit } from '../../model/limits'
import type { Conf } from '../../model/settings/conf'
import { IGNORE_INVALID_PARTITION_PATHS } from '../../model/settings/rows/data-frame'
import { pathNotFound } from './errors'
import { inFolderOrder } from './folder-order'
import { badOption, flagOf, optionOf } from '../../model/settings/read-options'
import { discoverPartitions, folderAbove } from './partition-folders'

/** What the listing learnt besides its files. */
export interface Discovery {
  partitionColumns: string[]
  /** Data files that Spark found and left unread without a word, because of the folder that they are in. */
  unreadCount: number
  firstUnread?: string
}

export interface PartitionFolder {
  path: string
  node: FolderNode
  /** One for each partition column, as the path spells it. */
  values: string[]
}

interface FileIndex {
  files: FileStatus[]
  /** What a schema is inferred from. Unlike `files`, it has Parquet's summaries, and files beside partition folders. */
  allFiles: () => FileStatus[]
  discovery: Discovery
  partitionFolders: PartitionFolder[]
}

type Leaf = Entry & Status<FileNode>

/** Files that were found one after another in one folder. */
interface Leaves {
  folder: string
  files: Leaf[]
}

interface Selection extends Omit<FileIndex, 'files' | 'allFiles'> {
  files: Leaf[]
  allFiles: () => Leaf[]
}

/** Much quicker than `flat`, and one list comes back as it is. */
function joined(lists: Leaf[][]): Leaf[] {
  if (lists.length === 1) return lists[0]
  const all: Leaf[] = []
  for (const list of lists) for (const leaf of list) all.push(leaf)
  return all
}

/** As `filter`, but without a copy where all stay. It tests each item once, for a test may mark a trace. */
function those<Item>(items: Item[], stays: (item: Item) => boolean): Item[] {
  const firstGone = items.findIndex((item) => !stays(item))
  return firstGone < 0 ? items : items.filter((item, at) => at < firstGone || (at > firstGone && stays(item)))
}

const isData = (name: string): boolean => name[0] !== '.' && (name[0] !== '_' || name.includes('='))

/** Whether spark.read's listing passes over a name. Parquet's summaries are listed, though never read. */
function isUnlisted(name: string): boolean {
  return (!isData(name) || name.endsWith('._COPYING_')) && !/^_(common_)?metadata/.test(name)
}

function isDataFile({ name }: Pick<Entry, 'name'>): boolean {
  return isData(name) && !isUnlisted(name)
}

/** A data file counts as skipped until it is selected. */
function verdictOnFinding(name: string, node: Node): VerdictKind {
  if (node.type === 'folder') return isUnlisted(name) ? 'hidden' : 'listed'
  return isDataFile({ name }) ? 'skipped' : 'hidden'
}

/** The argument is one path, commas and all. Its matches count even when their names are hidden. */
function rootsOf(
  namespace: Namespace,
  conf: Conf,
  budget: Budget,
  trace?: ListingTrace,
): { fileSystem: FileSystem; roots: Entry[] } {
  const typed = parsePath(conf.setup.read.path)
  const isPattern = /[{}[\]*?\\]/.test(printPath(typed))
  // Spark 2.4 meets a host in a local glob only as it matches, and so names the part that it had come to.
  if (isPattern && conf.release === '2.4' && typed.scheme === 'file' && typed.authority) {
    globStatus(new FileSystems(namespace, conf).get(typed), typed, conf.release)
  }
  const { fileSystem, path } = resolvePath(namespace, conf, conf.setup.read.path, trace)
  const plain = isPattern ? undefined : fileSystem.status(path, trace)
  const roots = isPattern ? globStatus(fileSystem, path, conf.release, { budget, trace }).matches : plain ? [plain] : []
  if (trace) Object.assign(trace.inputs[0], { isPattern, matchCount: roots.length })
  if (roots.length === 0) throw pathNotFound(printPath(path), isPattern, conf.release)
  if (plain?.node.type === 'folder' && plain.node.children.has('_spark_metadata')) {
    throw new InputError('streamingLog', { path: plain.path })
  }
  return { fileSystem, roots }
}

/** Every file below the roots: a folder's own files before those of its subfolders. */
function leavesOf(fileSystem: FileSystem, roots: Entry[], budget: Budget, trace?: ListingTrace): Leaves[] {
  const leaves: Leaves[] = []
  let count = 0
  function visit(folder: Status<FolderNode>): void {
    budget.spend(STEPS_PER_NAME * folder.node.children.size)
    const subfolders: Entry[] = []
    const files = those(fileSystem.list(folder, trace) as Entry[], (entry) => {
      trace?.mark(folder.node, entry.name, verdictOnFinding(entry.name, entry.node))
      if (isUnlisted(entry.name)) return false
      if (!isFile(entry)) subfolders.push(entry)
      return isFile(entry)
    }) as Leaf[]
    checkLimit(LIMITS.files, (count += files.length))
    if (files.length > 0) leaves.push({ folder: folder.path, files })
    for (const subfolder of subfolders) visit(subfolder as Status<FolderNode>)
  }
  // A folder's own list is shared with other listings, so roots that are files never join it.
  let loose: Leaves | undefined
  for (const root of roots) {
    const { path, scheme, name, parent, node } = root
    trace?.mark(parent, name, node.type === 'folder' ? 'listed' : verdictOnFinding(name, node))
    if (node.type === 'folder') visit({ path, scheme, node })
    else if (!isUnlisted(name)) {
      const folder = folderAbove(path)
      if (loose?.folder !== folder || loose !== leaves.at(-1)) leaves.push((loose = { folder, files: [] }))
      loose.files.push(root as Leaf)
      count++
    }
  }
  return leaves
}

function withoutRepeats(leaves: Leaves[]): Leaves[] {
  const paths = new Set<string>()
  const isNew = ({ path }: Leaf): boolean => paths.size < paths.add(path).size
  return leaves.map(({ folder, files }) => ({ folder, files: files.filter(isNew) }))
}

function basePathsOf(namespace: Namespace, conf: Conf, roots: Status[]): Set<string> {
  const text = optionOf(conf.setup, 'basePath')
  if (text === undefined)
    return new Set(roots.map(({ path, node }) => (node.type === 'file' ? folderAbove(path) : path)))
  const { fileSystem, path } = resolvePath(namespace, conf, text)
  const base = fileSystem.status(path)
  if (base?.node.type !== 'folder') {
    const fault = !base && conf.release === '4.1' ? 'not found' : 'must be a directory'
    throw badOption('basePath', `Option 'basePath' ${fault}`)
  }
  const outside = roots.find((root) => !root.path.startsWith(base.path))
  if (outside && conf.release !== '2.4') {
    const message = `Wrong basePath ${printPath(parsePath(text))} for the root path: ${outside.path}`
    throw badOption('basePath', message)
  }
  return new Set([base.path])
}

/** Without recursiveFileLookup, Spark reads either the partition folders or the roots' own files, and nothing else. */
function select(leaves: Leaves[], roots: Entry[], namespace: Namespace, conf: Conf): Selection {
  const lists = new Map<string, Leaf[][]>()
  for (const { folder, files } of leaves) {
    if (!lists.has(folder)) lists.set(folder, [])
    lists.get(folder)!.push(those(files, isDataFile))
  }
  const byFolder = new Map(Array.from(lists, ([folder, files]) => [folder, joined(files)]))
  const partitioned = discoverPartitions(
    inFolderOrder([...byFolder.keys()], conf.release).filter((folder) => byFolder.get(folder)!.length > 0),
    basePathsOf(namespace, conf, roots),
    flagOf(conf.setup, 'ignoreInvalidPartitionPaths') ?? conf.get(IGNORE_INVALID_PARTITION_PATHS),
    conf.release,
  )
  const ownFiles = (root: Entry): Leaf[] =>
    !isFile(root) ? (byFolder.get(root.path) ?? []) : isDataFile(root) ? [root] : []
  const files = joined(partitioned?.folders.map(({ path }) => byFolder.get(path)!) ?? roots.map(ownFiles))
  const read = new Set((partitioned?.folders ?? roots).map(({ path }) => path))
  const readIn = ({ folder, files }: Leaves): Leaf[] =>
    partitioned || read.has(folder) ? files : files.filter(({ path }) => read.has(path))
  const unreadIn = ({ folder, files }: Leaves): Leaf[] =>
    read.has(folder) ? [] : files.filter((leaf) => !read.has(leaf.path) && isDataFile(leaf))
  const unread = joined(leaves.map(unreadIn))
  return {
    files,
    allFiles: () => joined(leaves.map(readIn)),
    partitionFolders: (partitioned?.folders ?? []).map(({ path, values }) => ({
      path,
      values,
      node: byFolder.get(path)![0].parent!,
    })),
    discovery: {
      partitionColumns: partitioned?.columns ?? [],
      unreadCount: unread.length,
      firstUnread: unread[0]?.path,
    },
  }
}

/** Gives the files that spark.read's InMemoryFileIndex offers to a scan, in its order. */
export function fileIndexOf(namespace: Namespace, conf: Conf, trace?: ListingTrace): FileIndex {
  const { setup, release } = conf
  checkLimit(PATH_LIMITS.text, setup.read.path.length)
  const budget = new Budget()
  const { fileSystem, roots } = rootsOf(namespace, conf, budget, trace)
  const found = leavesOf(fileSystem, roots, budget, trace)
  // Only braces can lead to a file twice.
  const leaves = setup.read.path.includes('{') ? withoutRepeats(found) : found
  const index: Selection = flagOf(setup, 'recursiveFileLookup')
    ? {
        files: joined(leaves.map(({ files }) => those(files, isDataFile))),
        allFiles: () => joined(leaves.map(({ files }) => files)),
        partitionFolders: [],
        discovery: { partitionColumns: [], unreadCount: 0 },
      }
    : select(leaves, roots, namespace, conf)
  const glob = optionOf(setup, 'pathGlobFilter')
  const filter = glob === undefined ? undefined : globPattern(glob, release, budget)
  function isKept({ parent, name }: Leaf): boolean {
    const isMatch = filter?.matches(name) ?? true
    trace?.mark(parent, name, isMatch ? 'kept' : 'filtered')
    return isMatch
  }
  const kept = those(index.files, isKept)
  const withChecksums = (files: Leaf[]): FileStatus[] =>
    fileSystem.type.hasChecksumFiles ? files.map((file) => statusOf(fileSystem, file, conf)) : files
  const files = withChecksums(kept)
  if (trace) trace.inputs[0].fileCount = files.length
  function allFiles(): FileStatus[] {
    if (glob === undefined) return withChecksums(index.allFiles())
    // The names have been paid for once.
    const again = globPattern(glob, release, new Budget())
    return withChecksums(index.allFiles().filter(({ name }) => again.matches(name)))
  }
  return { ...index, files, allFiles }
}

// The call that a Spark user would write first for some files. docs/files.md states the rules.
import { Child, type Status } from '../../fs/file-system'
import { placeOf } from '../../fs/input-place'
import { isHidden } from '../../fs/list-status'
import type { FolderNode, Namespace, Node } from '../../fs/namespace'
import { parentOf, splitPaths } from '../../fs/path'
import type { Job } from '../../model/job'
import type { Setup } from '../../model/scenario'
import { Conf } from '../../model/settings/conf'
import { IGNORE_SUBFOLDERS } from '../../model/settings/rows/listing'
import type { InputCall } from '../../readers/input-call'
import type { ReaderChoice } from '../../readers/reader'
import { READER_CHOICES, choiceOf, readsText, traitsOf, usesSetting } from '../../readers/traits'
import { choiceFor, mainKindOf, sampleKinds, type NamedFile } from './kinds'

/** Files, and folders that stand for their own files, so that a million files need no list. */
class Files {
  length = 0
  private readonly places: Array<Status<Node>> = []

  add(place: Status<Node>, fileCount: number): void {
    this.places.push(place)
    this.length += fileCount
  }

  *[Symbol.iterator](): Generator<NamedFile> {
    for (const { path, scheme, node: parent } of this.places) {
      if (parent.type === 'file') yield { path, node: parent }
      else {
        const folder = { path, scheme, node: parent }
        for (const [name, node] of parent.children)
          if (node.type === 'file' && !isHidden(name)) yield new Child(folder, name, node)
      }
    }
  }
}

/** The files below some paths that are not hidden. */
interface Tree {
  all: Files
  /** Those that a call without recursion is meant for: the files of column=value folders, or else the paths' own. */
  plain: Files
  isPartitioned: boolean
  hasSubfolders: boolean
}

const [FIRST_CHOICE] = READER_CHOICES
const FRAME_TEXT = choiceOf({ api: 'dataFrame' })

const isColumnFolder = (name: string): boolean => /^[^.=][^=]*=./s.test(name)

async function treeOf(namespace: Namespace, places: string[], job: Job): Promise<Tree> {
  const [all, own, inColumns] = [new Files(), new Files(), new Files()]
  let [hasSubfolders, startsWithColumn] = [false, false]
  async function visit(path: string, parent: FolderNode, depth: number, columnDepth?: number): Promise<void> {
    await job.pace()
    const subfolders: string[] = []
    let fileCount = 0
    parent.children.forEach((node, name) => {
      if (node.type === 'folder') subfolders.push(name)
      else if (!isHidden(name)) fileCount++
    })
    const folder = { path, scheme: '', node: parent }
    all.add(folder, fileCount)
    if (depth === 0) own.add(folder, fileCount)
    if (columnDepth !== undefined) inColumns.add(folder, fileCount)
    startsWithColumn ||= columnDepth === 0 && fileCount > 0
    // Sorted, so that the order in which folders were made cannot change the sample of files.
    for (const name of subfolders.sort()) {
      const node = parent.children.get(name) as FolderNode
      hasSubfolders ||= !isHidden(name)
      if (isColumnFolder(name)) await visit(`${path}/${name}`, node, depth + 1, columnDepth ?? depth)
      else if (!isHidden(name)) await visit(`${path}/${name}`, node, depth + 1, columnDepth)
    }
  }
  for (const path of places) {
    const node = namespace.get(path)
    if (node?.type === 'folder') await visit(path, node, 0)
    else if (node) for (const files of [all, own]) files.add({ path, scheme: '', node }, 1)
  }
  // One table deep inside a folder of other things does not make that folder a table.
  const isPartitioned = startsWithColumn || inColumns.length > all.length / 2
  return { all, plain: isPartitioned ? inColumns : own, isPartitioned, hasSubfolders }
}

/** The reader that the files call for, and otherwise the present one if it can read them. */
async function readerFor({ all, plain, isPartitioned }: Tree, present: ReaderChoice): Promise<ReaderChoice> {
  const ofPlain = choiceFor(mainKindOf(await sampleKinds(plain)))
  if (isPartitioned) return ofPlain ?? FRAME_TEXT
  const ofAll = plain.length === all.length ? ofPlain : choiceFor(mainKindOf(await sampleKinds(all)))
  const binary = [ofPlain, ofAll].find((choice) => choice?.isBinary)
  if (binary) return binary
  return all.length === 0 || readsText(present.read) || present === (ofPlain ?? ofAll) ? present : FIRST_CHOICE
}

/** Writes paths with commas between them for a reader. One that takes a single path needs them to share a folder. */
export function argumentFor({ read }: ReaderChoice, text: string): string | undefined {
  const paths = splitPaths(text)
  if (traitsOf(read).splitPaths(text).length === paths.length) return text
  const folder = parentOf(paths[0])
  if (!paths.every((path) => path.includes('/') && parentOf(path) === folder)) return undefined
  return `${folder}/{${paths.map((path) => path.slice(folder.length + 1)).join(',')}}`
}

/** The readers that fail on a subfolder are those that have a setting to skip it instead. */
function failsOnSubfolders(setup: Setup): boolean {
  const skipsThem = usesSetting(setup, IGNORE_SUBFOLDERS) && new Conf(setup).get(IGNORE_SUBFOLDERS)
  return traitsOf(setup.read).settings.includes(IGNORE_SUBFOLDERS) && !skipsThem
}

/** `path` names files or folders, with commas between them. `setup` is the one that read the earlier input. */
export async function defaultCall(namespace: Namespace, setup: Setup, path: string, job: Job): Promise<InputCall> {
  // The path is a full URI, so it leads to the same files whatever the settings say of filesystems.
  const conf = new Conf({ ...setup, conf: {} })
  const places = splitPaths(path).flatMap((text) => placeOf(namespace, conf, text)?.place ?? [])
  const tree = await treeOf(namespace, places, job)
  const wanted = await readerFor(tree, choiceOf(setup.read))
  const argument = argumentFor(wanted, path)
  const { api, format } = (argument === undefined ? FIRST_CHOICE : wanted).read
  const read = { api, format, path: argument ?? path }
  return { ...read, isRecursive: tree.hasSubfolders && failsOnSubfolders({ ...setup, read }) }
}

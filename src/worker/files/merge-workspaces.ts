import type { ByteSource } from '../../core/model/bytes/source'
import type { FileNode, FolderNode, Namespace, Node } from '../../core/fs/namespace'
import type { Job } from '../../core/model/job'
import { SUCCESS } from '../../core/output/names'
import type { Setup } from '../../core/model/scenario'
import { Conf } from '../../core/model/settings/conf'
import { freeName, originalName } from '../../stores/names'
import type { Change } from '../../stores/workspace'
import { untouchedExample } from './example-files'
import { inputPlaces, pathAfter } from './input-place'
import { contentOf, copyChanges } from './merge'

const COMPARED_BYTES = 2 ** 20

async function haveSameBytes(a: ByteSource, b: ByteSource, job: Job): Promise<boolean> {
  for (let at = 0; at < a.size; at += COMPARED_BYTES) {
    const [ours, theirs] = await Promise.all([a, b].map((source) => source.read(at, at + COMPARED_BYTES)))
    for (let index = 0; index < ours.length; index++) if (ours[index] !== theirs[index]) return false
    await job.pace()
  }
  return true
}

const traitsOf = ({ origin, size, sizeRange, blockSize, blocks, source }: FileNode): string =>
  JSON.stringify([origin, size, sizeRange, blockSize, blocks, source?.lineLength])

const isOutput = (node: Node): boolean => node.type === 'folder' && node.children.has(SUCCESS)

/** Compares entries of two workspaces, and reads each pair of files once. */
class EntryComparer {
  private readonly identical = new Map<FileNode, FileNode>()

  constructor(
    private readonly example: FileNode | undefined,
    private readonly job: Job,
  ) {}

  /** Whether `whole` has everything that `part` has. A job's output must have no more than that. */
  async contains(whole: Node | undefined, part: Node): Promise<boolean> {
    if (whole?.type === 'file' && part.type === 'file') return this.isSame(whole, part)
    if (whole?.type !== 'folder' || part.type !== 'folder') return false
    if ((isOutput(whole) || isOutput(part)) && whole.children.size !== part.children.size) return false
    for (const [name, child] of part.children) {
      if (child !== this.example && !(await this.contains(whole.children.get(name), child))) return false
      await this.job.pace()
    }
    return true
  }

  /** Whether `ours` is nothing but the untouched example, which `theirs` does not have. */
  async givesWay(ours: Node, theirs: Node | undefined): Promise<boolean> {
    if (ours.type === 'file') return ours === this.example && !(await this.contains(theirs, ours))
    if (ours.children.size !== 1) return false
    const [[name, child]] = ours.children
    return this.givesWay(child, theirs?.type === 'folder' ? theirs.children.get(name) : undefined)
  }

  private async isSame(a: FileNode, b: FileNode): Promise<boolean> {
    if (traitsOf(a) !== traitsOf(b)) return false
    if (a.origin !== 'stored' || this.identical.get(a) === b || this.identical.get(b) === a) return true
    const isSame = !!a.source && !!b.source && (await haveSameBytes(a.source, b.source, this.job))
    if (isSame) this.identical.set(a, b)
    return isSame
  }
}

/** The names that were given to make way, such as `a (2).txt`, by the name that was wanted. */
function copiesAmong(names: Iterable<string>): Map<string, string[]> {
  const copies = new Map<string, string[]>()
  for (const name of names) {
    const original = originalName(name)
    if (original !== name) copies.set(original, [...(copies.get(original) ?? []), name])
  }
  return copies
}

interface Merge {
  changes: Change[]
  /** The incoming setup, whose path follows whatever is under another name. */
  setup: Setup
  /** The paths of what met something else under its own name, and is added under another. */
  copies: string[]
}

/**
 * Adds what `incoming` holds to `existing`. What is there already is passed over, even under the name that an earlier
 * merge gave it, and nothing is replaced but an untouched example. Folders join, but for a job's output and those that
 * `setup` reads: these mean something only as a whole, so they join only if one contains the other.
 */
export async function mergeWorkspaces(
  existing: Namespace,
  incoming: Namespace,
  setup: Setup,
  job: Job,
  content = contentOf,
): Promise<Merge> {
  const conf = new Conf(setup)
  const inputs = inputPlaces(incoming, conf)
  const comparer = new EntryComparer(await untouchedExample(existing), job)
  const changes: Change[] = []
  const copies: string[] = []
  const moves = new Map<string, string>()

  async function add(node: Node, path: string): Promise<void> {
    for (const change of await copyChanges(node, path, content)) changes.push(change)
  }

  async function mayJoin(ours: FolderNode, theirs: FolderNode, path: string): Promise<boolean> {
    if (!inputs.has(path) && !isOutput(ours) && !isOutput(theirs)) return true
    return comparer.contains(theirs, ours)
  }

  async function join(ours: Map<string, Node>, theirs: Map<string, Node>, prefix: string): Promise<void> {
    const given = new Set<string>()
    let earlierCopies: Map<string, string[]> | undefined

    async function makeWay(name: string, node: Node): Promise<string> {
      earlierCopies ??= copiesAmong(ours.keys())
      for (const copy of earlierCopies.get(originalName(name)) ?? [])
        if (!theirs.has(copy) && (await comparer.contains(ours.get(copy), node))) return copy
      const free = freeName(name, (other) => ours.has(other) || theirs.has(other) || given.has(other))
      given.add(free)
      copies.push(prefix + free)
      await add(node, prefix + free)
      return free
    }

    for (const [name, node] of theirs) {
      await job.pace()
      const [there, path] = [ours.get(name), prefix + name]
      if (there && (await comparer.contains(there, node))) continue
      if (!there) await add(node, path)
      else if (await comparer.givesWay(there, node)) {
        changes.push({ op: 'delete', path, only: there })
        await add(node, path)
      }
      // A store has no other name to take.
      else if (there.type === 'folder' && node.type === 'folder' && (!prefix || (await mayJoin(there, node, path))))
        await join(there.children, node.children, `${path}/`)
      else moves.set(path, prefix + (await makeWay(name, node)))
    }
  }

  await join(existing.stores, incoming.stores, '')
  return { changes, copies, setup: { ...setup, read: { ...setup.read, path: pathAfter(incoming, conf, moves) } } }
}

import type { ByteSource } from '../core/model/bytes/source'
import { locate, type FileNode } from '../core/fs/namespace'
import { parentOf } from '../core/fs/path'
import { isEditOf, placesIn, type ExamplePlaces } from '../example/example-places'
import { namespaceOf } from '../core/fs/scenario-files'
import type { ScenarioFile } from '../core/model/scenario'
import { leavesOf } from './edits'
import { MemoryWorkspace } from './memory-workspace'

/** The files of a lesson, an example, a link or a scenario file, and what the user adds to them. */
export class TemporaryWorkspace extends MemoryWorkspace {
  /** A file keeps its source when it is moved or given a block size. */
  private readonly givenSources = new WeakSet<ByteSource>()
  private readonly outputSources = new WeakSet<ByteSource>()
  private readonly givenSizes = new Map<string, number>()
  private readonly givenFolders = new Set<string>()
  private readonly firstRevision: number

  /** `isExample`: its settings suit its own small files, and not those that the user adds. */
  constructor(
    files: ScenarioFile[],
    private readonly isExample: boolean,
  ) {
    super(namespaceOf(files))
    this.firstRevision = this.namespace.revision
    for (const [path, { source, size }] of this.files()) {
      if (source) this.givenSources.add(source)
      if (!isExample) continue
      this.givenSizes.set(path, size)
      const { store } = locate(path)
      for (let at = path; at !== store;) this.givenFolders.add((at = parentOf(at)))
    }
  }

  /** Output can be saved again, so it is not among the files that the user would lose. */
  markAsOutput(folder: string): void {
    for (const [, node] of leavesOf(this.namespace.get(folder)!, folder)) {
      if (node.type === 'file' && node.source) this.outputSources.add(node.source)
    }
  }

  /** What the user typed, edited, put or generated here. */
  madeFiles(): Array<[path: string, file: FileNode]> {
    if (this.namespace.revision === this.firstRevision) return []
    const isMade = ({ source }: FileNode): boolean =>
      !!source && !this.givenSources.has(source) && !this.outputSources.has(source)
    return [...this.files()].filter(([, file]) => isMade(file))
  }

  examplePlaces(): ExamplePlaces {
    if (!this.isExample) return 'everywhere'
    const isGiven = (path: string, file: FileNode): boolean =>
      !file.source ||
      this.givenSources.has(file.source) ||
      (this.givenSizes.has(path) && isEditOf(file, this.givenSizes.get(path)!))
    const stores = [...this.namespace.stores].map(
      ([store, root]) => [store, placesIn(store, root, isGiven, this.givenFolders)] as const,
    )
    if (stores.every(([, found]) => found === true)) return 'everywhere'
    return stores.flatMap(([store, found]) => (found === true ? store : found))
  }

  private *files(): Generator<[path: string, file: FileNode]> {
    for (const [store, root] of this.namespace.stores) {
      for (const [path, node] of leavesOf(root, store)) if (node.type === 'file') yield [path, node]
    }
  }
}

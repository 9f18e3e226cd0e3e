import { copyOfName, type FileNode } from '../../core/fs/namespace'
import { nameOf, parentOf } from '../../core/fs/path'
import { nodeOf, scenarioFileOf } from '../../core/fs/scenario-files'
import type { ScenarioFile } from '../../core/model/scenario'
import type { Line } from '../lines'

/** Files of one folder that stood on consecutive lines. */
interface Run extends Omit<Line, 'text'> {
  folder: string
  count: number
}

/**
 * A listing's files. They are held as a namespace holds them, so that a workspace can take each folder over as it is, and
 * a million files are in memory only once.
 */
export class ListedFiles {
  count = 0
  /** By the folder's URI, and then by name. */
  folders = new Map<string, Map<string, FileNode>>()
  private runs: Run[] = []

  get(path: string): ScenarioFile | undefined {
    const node = this.folders.get(parentOf(path))?.get(nameOf(path))
    return node && scenarioFileOf(path, node)
  }

  /** For a path that is not there yet. */
  add(file: ScenarioFile, { source, lineNumber }: Line): void {
    const last = this.runs.at(-1)
    const parent = parentOf(file.path)
    const folder = last?.folder === parent ? last.folder : copyOfName(parent)
    if (!this.folders.has(folder)) this.folders.set(folder, new Map())
    this.folders.get(folder)!.set(copyOfName(nameOf(file.path)), nodeOf(file))
    if (last?.folder === folder && last.source === source && last.lineNumber + last.count === lineNumber) last.count++
    else this.runs.push({ folder, source, lineNumber, count: 1 })
    this.count++
  }

  replace(file: ScenarioFile): void {
    this.folders.get(parentOf(file.path))!.set(nameOf(file.path), nodeOf(file))
  }

  /** Takes out the files that have one of these paths, and gives their lines, with the path as the text. */
  remove(paths: Iterable<string>): Line[] {
    const gone = new Set([...paths].filter((path) => this.get(path)))
    if (gone.size === 0) return []
    const [kept, lines] = [new ListedFiles(), [] as Line[]]
    for (const [file, line] of this.withLines()) {
      if (gone.has(file.path)) lines.push(line)
      else kept.add(file, line)
    }
    Object.assign(this, kept)
    return lines
  }

  /** The same files, under the URI that `move` gives for each folder. */
  moved(move: (folder: string) => string): ListedFiles {
    return Object.assign(new ListedFiles(), {
      count: this.count,
      folders: new Map(Array.from(this.folders, ([folder, files]) => [move(folder), files])),
      runs: this.runs.map((run) => ({ ...run, folder: move(run.folder) })),
    })
  }

  sumOf(valueOf: (node: FileNode) => number): number {
    let sum = 0
    for (const files of this.folders.values()) for (const node of files.values()) sum += valueOf(node)
    return sum
  }

  /** In the listing's order, under full URIs. */
  *[Symbol.iterator](): Generator<ScenarioFile> {
    for (const [file] of this.withLines()) yield file
  }

  private *withLines(): Generator<[ScenarioFile, Line]> {
    const cursors = new Map(Array.from(this.folders, ([folder, files]) => [folder, files.entries()]))
    for (const { folder, source, lineNumber, count } of this.runs) {
      for (let nth = 0; nth < count; nth++) {
        const [name, node] = cursors.get(folder)!.next().value!
        const path = `${folder}/${name}`
        yield [scenarioFileOf(path, node), { text: path, source, lineNumber: lineNumber + nth }]
      }
    }
  }
}

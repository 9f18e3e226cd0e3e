import type { CommitStep } from './committer'
import { SUCCESS, isPart } from './names'
import { OutputFolder, joinPath, type Folder } from './output-folder'

export type TreeRow<File> =
  | { kind: 'folder' | 'file'; depth: number; name: string; path: string; file?: File; isChanged: boolean }
  | { kind: 'omitted'; depth: number; count: number }

/** The commit protocol after some of its steps, in a size that does not grow with the job. */
export interface Frame<File> {
  done: number
  total: number
  /** The steps around the last one done, and the index of the first of them. */
  steps: Array<CommitStep<File>>
  firstStep: number
  tree: Array<TreeRow<File>>
  /** How many parts a reader of the folder would take. All else in it is hidden. */
  visibleCount: number
  hasMarker: boolean
}

const MAX_STEPS = 12
/** Of a larger folder, a frame shows the entries around the one that changed. */
const MAX_ENTRIES = 8

function windowStart(focus: number, length: number, max: number): number {
  return Math.max(0, Math.min(focus - max / 2, length - max))
}

function* rowsOf<File>(folder: Folder<File>, path: string, changed: string, depth: number): Generator<TreeRow<File>> {
  const names = [...folder.keys()].sort()
  const focus = names.findIndex((name) => `${changed}/`.startsWith(`${joinPath(path, name)}/`))
  const start = windowStart(focus < 0 ? names.indexOf(SUCCESS) : focus, names.length, MAX_ENTRIES)
  const shown = names.slice(start, start + MAX_ENTRIES)
  if (start > 0) yield { kind: 'omitted', depth, count: start }
  for (const name of shown) {
    const entry = folder.get(name)!
    const row = { depth, name, path: joinPath(path, name), isChanged: joinPath(path, name) === changed }
    if (entry instanceof Map) {
      yield { kind: 'folder', ...row }
      yield* rowsOf<File>(entry, row.path, changed, depth + 1)
    } else yield { kind: 'file', ...row, file: entry }
  }
  const rest = names.length - start - shown.length
  if (rest > 0) yield { kind: 'omitted', depth, count: rest }
}

export function folderAfter<File>(steps: ReadonlyArray<CommitStep<File>>, done: number): Folder<File> {
  const folder = new OutputFolder<File>()
  for (let step = 0; step < done; step++) folder.apply(steps[step].operation)
  return folder.root
}

export function frameAt<File>(steps: ReadonlyArray<CommitStep<File>>, done: number): Frame<File> {
  const root = folderAfter(steps, done)
  const last = steps[done - 1]?.operation
  const changed = last?.op === 'rename' ? last.to : (last?.path ?? '')
  const firstStep = windowStart(done, steps.length, MAX_STEPS)
  return {
    done,
    total: steps.length,
    steps: steps.slice(firstStep, firstStep + MAX_STEPS),
    firstStep,
    tree: [...rowsOf(root, '', changed, 0)],
    visibleCount: [...root.keys()].filter(isPart).length,
    hasMarker: root.has(SUCCESS),
  }
}

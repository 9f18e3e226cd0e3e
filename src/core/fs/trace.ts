import { ITEMS_PER_STEP, atOnce, type Stepwise } from '../model/stepwise'
import type { Lookup } from './file-systems'
import type { FolderNode } from './namespace'

/** From weakest to strongest. An entry that several paths reach keeps its strongest verdict. */
const KINDS = [
  'unmatched',
  /** It matches a part of a glob, and other parts follow. */
  'passed',
  'hidden',
  /** A subfolder that the listing does not enter, or a file in one that spark.read leaves unread. */
  'skipped',
  /** By the user's own filter. */
  'filtered',
  /** A folder whose entries are listed. */
  'listed',
  'kept',
  /** By a partition filter, after the listing. Only the tree of verdicts gives these two. */
  'pruned',
  'prunedFolder',
  'folderAsFile',
  'subfolder',
  'colon',
] as const

export type VerdictKind = (typeof KINDS)[number]

export interface Verdict {
  kind: VerdictKind
  /** The part of a glob that the name was tried against. */
  part?: string
  /** How often a file is in the input, if more than once. */
  times?: number
}

/** One of the comma-separated paths, as far as Spark came with it. */
export interface InputTrace {
  typed: string
  /** In full, as error messages print it. */
  path?: string
  isPattern?: boolean
  matchCount?: number
  fileCount?: number
}

const PLAIN = Object.fromEntries(KINDS.map((kind) => [kind, { kind }])) as Record<VerdictKind, Verdict>

/** Why a listing came out as it did. It is filled as the listing goes, so it also explains one that fails. */
export class ListingTrace {
  inputs: InputTrace[] = []
  /** Every call of FileSystem.get. The last one is unfinished if it threw. */
  readonly lookups: Lookup[] = []
  private readonly filed = new Map<FolderNode, Map<string, Verdict>>()
  /** Marks wait here in runs, because a listing cannot give way and filing a million of them takes long. */
  private readonly unfiled: Array<{ folder: FolderNode; verdict: Verdict; names: string[] }> = []
  private filedRuns = 0

  /** By folder and name, because one file node can stand in many places. */
  get verdicts(): Map<FolderNode, Map<string, Verdict>> {
    if (this.unfiled.length > 0) atOnce(this.file())
    return this.filed
  }

  /** Notes that the listing looked into a folder, whether or not it found anything there. */
  enter(folder: FolderNode): void {
    if (!this.filed.has(folder)) this.filed.set(folder, new Map())
  }

  /** A store's root has no folder, and needs no verdict. */
  mark(folder: FolderNode | undefined, name: string, given: Verdict | VerdictKind): void {
    if (!folder) return
    const verdict = typeof given === 'string' ? PLAIN[given] : given
    const run = this.unfiled[this.unfiled.length - 1]
    if (run?.folder === folder && run.verdict === verdict && run.names.length < ITEMS_PER_STEP) run.names.push(name)
    else {
      this.enter(folder)
      this.unfiled.push({ folder, verdict, names: [name] })
    }
  }

  /** Does in steps what `verdicts` would otherwise do at once. */
  *file(): Stepwise<void> {
    while (this.filedRuns < this.unfiled.length) {
      const { folder, verdict, names } = this.unfiled[this.filedRuns++]
      const byName = this.filed.get(folder)!
      for (const name of names) {
        const earlier = byName.get(name)
        if (earlier?.kind === 'kept' && verdict.kind === 'kept') {
          byName.set(name, { kind: 'kept', times: (earlier.times ?? 1) + 1 })
        } else if (!earlier || KINDS.indexOf(verdict.kind) > KINDS.indexOf(earlier.kind)) byName.set(name, verdict)
      }
      yield
    }
    this.unfiled.length = this.filedRuns = 0
  }
}

import type { Lookup } from './file-systems'
import { placeOfName, sortedNames } from './name-order'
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

/** The verdicts on one folder's entries. They lie beside its names, because a map of a million is slow to fill. */
export class FolderVerdicts {
  private readonly verdicts: Array<Verdict | undefined>
  private latest = -1

  constructor(readonly names: readonly string[]) {
    this.verdicts = Array(names.length)
  }

  get(name: string): Verdict | undefined {
    return this.verdicts[this.placeOf(name)]
  }

  add(name: string, verdict: Verdict): void {
    const place = this.placeOf(name)
    if (place < 0) return
    const earlier = this.verdicts[place]
    if (earlier?.kind === 'kept' && verdict.kind === 'kept') {
      this.verdicts[place] = { kind: 'kept', times: (earlier.times ?? 1) + 1 }
    } else if (!earlier || KINDS.indexOf(verdict.kind) > KINDS.indexOf(earlier.kind)) this.verdicts[place] = verdict
  }

  /** Names mostly come in their order. */
  private placeOf(name: string): number {
    const { names, latest } = this
    if (names[latest + 1] === name) return ++this.latest
    return latest >= 0 && names[latest] === name ? latest : (this.latest = placeOfName(names, name))
  }
}

/** Why a listing came out as it did. It is filled as the listing goes, so it also explains one that fails. */
export class ListingTrace {
  inputs: InputTrace[] = []
  /** Every call of FileSystem.get. The last one is unfinished if it threw. */
  readonly lookups: Lookup[] = []
  /** By folder and name, because one file node can stand in many places. */
  readonly verdicts = new Map<FolderNode, FolderVerdicts>()

  /** Notes that the listing looked into a folder, whether or not it found anything there. */
  enter(folder: FolderNode): FolderVerdicts {
    let verdicts = this.verdicts.get(folder)
    if (!verdicts) this.verdicts.set(folder, (verdicts = new FolderVerdicts(sortedNames(folder))))
    return verdicts
  }

  /** A store's root has no folder, and needs no verdict. */
  mark(folder: FolderNode | undefined, name: string, given: Verdict | VerdictKind): void {
    if (folder) this.enter(folder).add(name, typeof given === 'string' ? PLAIN[given] : given)
  }
}

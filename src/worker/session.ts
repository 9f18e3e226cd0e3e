import type { Namespace, Node } from '../core/fs/namespace'
import { ListingTrace } from '../core/fs/trace'
import type { Algorithm, CommitStep } from '../core/output/committer'
import type { SpoolRange } from '../core/output/save'
import { isRefusal } from '../core/model/errors'
import { Recent } from '../core/model/recent'
import type { Reading } from '../core/formats/reading'
import { WithheldReading } from './withheld-reading'
import { Scans } from '../core/formats/scans'
import { EXAMPLE } from '../example/example'
import { setupOf, type Setup } from '../core/model/scenario'
import { Conf } from '../core/model/settings/conf'
import { settingFor } from '../core/model/settings/table'
import type { Input } from '../core/splits/input'
import { tallyOf } from '../core/splits/tally'
import type { Plan } from '../core/splits/plan'
import { readerOf, type Reasons } from '../core/readers/readers'
import { choiceOf } from '../core/readers/traits'
import type { Listing } from '../importers/listings/listing'
import { MemoryWorkspace } from '../stores/memory-workspace'
import { Database } from '../stores/stored/database'
import type { Workspace } from '../stores/workspace'
import type { Undoable } from './files/deletes'
import { NewsQueue } from './files/news'
import type { TracedListing } from './paths/traced-listing'

/** One for each reader, so that comparing them does not list again. */
const MAX_LISTINGS = 5

/** Runs `make` once, and gives the same value or throws the same refusal ever after. */
function settled<Value>(make: () => Value): () => Value {
  let result: { value: Value } | { error: unknown } | undefined
  return () => {
    try {
      result ??= { value: make() }
    } catch (error) {
      // Any other error may pass, as when the code for tables is still on its way.
      if (!isRefusal(error)) throw error
      result = { error }
    }
    if ('error' in result) throw result.error
    return result.value
  }
}

/** One setup over one state of the files. It never changes, so a query that awaits should hold on to it. */
export class Snapshot {
  private readonly planned = settled(() => readerOf(this.conf).plan(this.input, this.conf))
  private readonly read = settled(() => {
    const { splits, packing } = this.plan
    const format = readerOf(this.conf).format(this.conf)
    return new WithheldReading(this.isWithheld, splits, format, packing, this.scans)
  })

  /** Whether a count would take binary data for lines, and the user has not asked for that. */
  readonly isWithheld = settled(async () => {
    if (this.takesAnyBytes || tallyOf(this.input).withBytes === 0) return false
    return (await import('../core/explain/findings/kinds')).readsBinaryAsText(this.input, this.conf)
  })

  constructor(
    readonly conf: Conf,
    private readonly listed: () => Input,
    readonly scans: Scans = new Scans(),
    /** Tells it from the session's other snapshots. */
    readonly id: number = 0,
    private readonly takesAnyBytes: boolean = true,
  ) {}

  /** Each of these is worked out when first used, and throws what Spark would. */
  get input(): Input {
    return this.listed()
  }

  get plan(): Plan<Reasons> {
    return this.planned()
  }

  /** Up to 16 MiB, all of an input's pages fit in the cache, so that a slider step reads nothing. */
  get isLarge(): boolean {
    return this.input.totalSize > 16 * 2 ** 20
  }

  get reading(): Reading {
    return this.read()
  }
}

export const withoutFilter = (setup: Setup): Setup => ({ ...setup, read: { ...setup.read, filter: undefined } })

function listingKey({ setup, entries }: Conf): string {
  const { path, options, schema } = setup.read
  const settings = entries.filter(([key]) => (settingFor(key)?.step ?? 'list') === 'list')
  return JSON.stringify([setup.spark, choiceOf(setup.read).id, path, options, schema, settings])
}

/** What a call lists before its filter, and why. The trace is filled when `input` is first called. */
interface Listed {
  input(): Input
  trace: ListingTrace
}

/** What the worker knows: the files, and the setup that the page sent last. */
export class Session {
  /** The user's own files. */
  home: Workspace = new MemoryWorkspace()
  /** The files of a lesson, a link or an example, which stand in for `home` and never touch it. */
  temporary?: Workspace
  readonly database = new Database()
  readonly news = new NewsQueue()
  /** The deletes that can still be undone, by their tickets. */
  readonly undoables = new Map<number, Undoable>()
  /** The listing that was last previewed for import. It stays in the worker, for it may hold a million files. */
  previewedListing?: Listing
  /** What the Paths tab shows. Only the latest is kept, for its rows are as many as the files. */
  tracedListing?: TracedListing
  /** Large inputs whose count has begun and not ended, so that most of their edges take a read. */
  readonly halfCounted = new WeakSet<Input>()
  /** How each folder saved since the page opened was committed. A log goes when its folder does. */
  readonly commitLogs = new WeakMap<
    Node,
    { algorithm: Algorithm; partCount: number; steps: Array<CommitStep<SpoolRange>> }
  >()

  private readonly scans = new Scans()
  private snapshotCount = 0
  private setup = setupOf(EXAMPLE)
  private takesAnyBytes = true
  private snapshot?: Snapshot
  private listings = new Recent<string, Listed>(MAX_LISTINGS)
  private prunings = new Recent<string, () => Input>(MAX_LISTINGS)
  private seen?: { namespace: Namespace; revision: number }
  private isAnnounced = true

  constructor(private readonly onFilesChanged: () => void) {}

  get workspace(): Workspace {
    return this.temporary ?? this.home
  }

  get current(): Snapshot {
    this.noticeFiles()
    return (this.snapshot ??= this.snapshotOf(this.setup))
  }

  configure(setup: Setup, takesAnyBytes = true): void {
    this.takesAnyBytes = takesAnyBytes
    this.setup = setup
    this.snapshot = undefined
  }

  /** Another setup over the same files, to try without showing it. */
  snapshotOf(setup: Setup): Snapshot {
    const conf = new Conf(setup)
    const [listed, { filter }] = [this.listed(conf).input, setup.read]
    const pruned = (): Input => readerOf(conf).prune?.(listed(), conf) ?? listed()
    const input = filter === undefined ? listed : this.prunings.obtain(listingKey(conf) + filter, () => settled(pruned))
    return new Snapshot(conf, input, this.scans, this.snapshotCount++, this.takesAnyBytes)
  }

  listed(conf: Conf): Listed {
    this.noticeFiles()
    const { namespace } = this.workspace
    return this.listings.obtain(listingKey(conf), () => {
      const listed: Listed = {
        trace: new ListingTrace(),
        // A listing whose code had not arrived starts again, and so does its trace.
        input: settled(() =>
          readerOf(conf).list(namespace, new Conf(withoutFilter(conf.setup)), (listed.trace = new ListingTrace())),
        ),
      }
      return listed
    })
  }

  /** Tells the page if the files have changed. It is called after every query. */
  announceFiles(): void {
    this.noticeFiles()
    if (!this.isAnnounced) this.onFilesChanged()
    this.isAnnounced = true
  }

  private noticeFiles(): void {
    const { namespace } = this.workspace
    if (this.seen?.namespace === namespace && this.seen.revision === namespace.revision) return
    this.seen = { namespace, revision: namespace.revision }
    this.listings = new Recent(MAX_LISTINGS)
    this.prunings = new Recent(MAX_LISTINGS)
    this.snapshot = undefined
    this.isAnnounced = false
  }
}

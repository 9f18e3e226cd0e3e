// A reader is one of Spark's ways to read files. It answers in three parts, each with a table of its own, so that the
// page loads only the traits, and the worker loads the details only when they are asked for.
import type { Format } from '../formats/format'
import type { FileSystems } from '../fs/file-systems'
import type { Namespace } from '../fs/namespace'
import type { Path } from '../fs/path'
import type { ListingTrace } from '../fs/trace'
import type { Finding } from '../model/finding'
import type { Job } from '../model/job'
import type { ReadCall, Setup } from '../model/scenario'
import type { Conf } from '../model/settings/conf'
import type { Setting } from '../model/settings/setting'
import type { Input } from '../splits/input'
import type { Plan } from '../splits/plan'
import type { ReaderCode } from './code'
import type { CountRange, PlanExtremes } from './count-range'
import type { Route } from './routes'

/** An entry of the reader menu. */
export interface ReaderChoice {
  id: string
  /** The call as it is written, such as `sc.textFile`. */
  name: string
  /** What choosing it sets in the call. */
  read: Pick<ReadCall, 'api'> & Partial<ReadCall>
  /** Whether its files make no sense as lines, so that no other reader can stand in for it. */
  isBinary?: boolean
}

/** What can be told of a reader without any files. */
export interface ReaderTraits {
  choices: ReaderChoice[]
  /** Of the settings that only some readers use, those that this one does. */
  settings: Setting[]
  /** Whether it gives a DataFrame, which has columns and an optimizer. The others give an RDD. */
  isDataFrame?: boolean
  /** Whether the call has `.option(…)`, which then takes the place of Hadoop's settings for listing and line ends. */
  takesOptions: boolean
  /** Whether it can cut a file at all. */
  cutsFiles: boolean
  /** Whether it decodes each record as UTF-8, or hands on its bytes. */
  decodesText: boolean
  /** The paths that the call's argument stands for. */
  splitPaths(text: string): string[]
  readsRecursively(setup: Setup): boolean
  /** Turns on the reading of subfolders. */
  recursively(setup: Setup): Setup
  /** The glob that the names of files must match. */
  filterOf(setup: Setup): string | undefined
  withFilter(setup: Setup, glob: string | undefined): Setup
  withIgnoreCorruptFiles(setup: Setup, isOn: boolean): Setup
}

/** How a reader lists, plans and reads. Each step takes the call's arguments from `conf.setup.read`. */
export interface Reader<Reasons> {
  /** Fetches the code that a setup needs, and must end before the steps below. `undefined` where all is at hand. */
  load?(setup: Setup): Promise<void> | undefined
  list(namespace: Namespace, conf: Conf, trace?: ListingTrace): Input
  /** Applies the call's filter to what `list` gives without one, so that a new filter needs no new listing. */
  prune?(listed: Input, conf: Conf): Input
  /** Throws what Spark would as it opens files to infer a schema, which it does before it plans. */
  inferSchema?(input: Input, conf: Conf, job: Job): Promise<void> | undefined
  plan(input: Input, conf: Conf): Plan<Reasons>
  /** What is worth knowing about a plan of this reader's, from the plan alone. */
  findings(plan: Plan<Reasons>, conf: Conf): Finding[]
  format(conf: Conf): Format
  /** Whether records come with their byte offsets. */
  hasKeys: boolean
}

/** How a plan follows the default parallelism. */
export interface ByParallelism {
  /** The number through which the parallelism reaches the plan. It only rises, or only falls. */
  keyOf(parallelism: number): number
  /** Between two parallelisms for which this holds, the count only rises or only falls. */
  isMonotoneAt(parallelism: number): boolean
}

/** What explains a plan, or follows from one. */
export interface ReaderDetails<Reasons> {
  /** The paths that a text names as the call's argument, as they go to their filesystems. */
  inputPaths(fileSystems: FileSystems, conf: Conf, text: string): Path[]
  /** Whether a path that matches only names starting with _ or . is taken to match nothing. */
  dropsHiddenMatches: boolean
  /** The hosts that a partition's task prefers, in the order in which a coalesce meets them. */
  hostsOf(plan: Plan, partition: number, conf: Conf): string[]
  /** Whether that order differs from run to run. */
  hasTiedHosts?(plan: Plan, partition: number, conf: Conf): boolean
  /** Whether its RDD wraps the one that reads. Such an RDD prefers no host, and the scheduler looks through it. */
  isWrapped: boolean
  /** The hosts and racks in the order in which it goes through them, if its plan depends on that order. */
  hostOrder?(input: Input, conf: Conf): Record<'hosts' | 'racks', Array<{ name: string; addedAs: number }>>
  /** Absent where the call or a setting takes the place of the default parallelism. */
  byParallelism?(plan: Plan<Reasons>, conf: Conf): ByParallelism | undefined
  /** Whether another order of the same files can give another count. */
  dependsOnOrder?: boolean
  /** The settings that lead to a wanted number of partitions, simplest first. */
  routes(input: Input, conf: Conf): Route[]
  /** The counts that rounded sizes allow, where they can be worked out without trying sizes. */
  countRange?(plans: PlanExtremes<Reasons>, conf: Conf, job: Job): Promise<CountRange> | CountRange | undefined
  code: ReaderCode
}

// The example and the user's files each have their own slider values. What the path reads decides which are in force.
import { MAX_INT } from '../core/model/settings/parsers'
import { Conf, bareKey, namesOf, withSetting } from '../core/model/settings/conf'
import {
  MAX_PARTITION_BYTES,
  MAX_PARTITION_NUM,
  MIN_PARTITION_NUM,
  OPEN_COST,
} from '../core/model/settings/rows/data-frame'
import * as coreSettings from '../core/model/settings/rows/cores'
import { MAX_LINE_LENGTH } from '../core/model/settings/rows/reading'
import * as splitting from '../core/model/settings/rows/splitting'
import { EXAMPLE } from './example'
import { readsExample, type ExamplePlaces } from './example-places'
import { setupOf, type Setup } from '../core/model/scenario'

const { HDFS_BLOCK_SIZE, MAX_SIZE, MIN_SIZE, MIN_SIZE_PER_NODE, MIN_SIZE_PER_RACK, PARALLELISM } = splitting

/** The sizes and counts that one tunes to an input. Examples are on HDFS, so the other stores' blocks are always the user's. */
const SIZE_KEYS = new Set(
  [
    HDFS_BLOCK_SIZE,
    MIN_SIZE,
    MAX_SIZE,
    MIN_SIZE_PER_NODE,
    MIN_SIZE_PER_RACK,
    PARALLELISM,
    MAX_PARTITION_BYTES,
    OPEN_COST,
    MIN_PARTITION_NUM,
    MAX_PARTITION_NUM,
    MAX_LINE_LENGTH,
    ...Object.values(coreSettings),
  ].flatMap(namesOf),
)

export interface Sizes {
  conf: Record<string, string>
  minPartitions?: number
  /** Null where none are given, so that a stored setup tells them from cores that both sets once shared. */
  cores: number | null
}

/** The sizes that are not in force, and whose they are. */
export interface Aside extends Sizes {
  owner: 'example' | 'user'
}

/** The setup that is planned, and the sizes that wait for another input. */
export interface Setups {
  setup: Setup
  aside: Aside
}

/** As it is stored and exported. What is read back may lack `aside`, or hold anything there. */
export type SavedSetup = Setup & { aside?: unknown }

export const savedSetupOf = ({ setup, aside }: Setups): SavedSetup => ({ ...setup, aside })

const isSize = ([key]: [string, unknown]): boolean => SIZE_KEYS.has(bareKey(key))

function sizesOf({ conf, read, cores }: Setup): Sizes {
  return {
    conf: Object.fromEntries(Object.entries(conf).filter(isSize)),
    minPartitions: read.minPartitions,
    cores: cores ?? null,
  }
}

function withSizes(setup: Setup, { conf, minPartitions, cores }: Sizes): Setup {
  const others = Object.fromEntries(Object.entries(setup.conf).filter((entry) => !isSize(entry)))
  return { ...setup, cores: cores ?? undefined, conf: { ...others, ...conf }, read: { ...setup.read, minPartitions } }
}

/** Whoever has set nothing yet gets Spark's defaults. */
export const FIRST_SETUPS: Setups = { setup: setupOf(EXAMPLE), aside: { owner: 'user', conf: {}, cores: null } }

export const showsExample = ({ aside }: Setups): boolean => aside.owner === 'user'

function swapped(setups: Setups): Setups {
  const { setup, aside } = setups
  return {
    setup: withSizes(setup, aside),
    aside: { ...sizesOf(setup), owner: showsExample(setups) ? 'example' : 'user' },
  }
}

/** Puts in force the sizes of what the path reads. */
export function settled({ setup, aside }: Setups, places: ExamplePlaces): Setups {
  const setups = { setup, aside }
  return readsExample(setup, places) === showsExample(setups) ? setups : swapped(setups)
}

/** A change that leads from the example to the user's files, or back, is made to the sizes that it arrives at. */
export function changed(setups: Setups, places: ExamplePlaces, change: (setup: Setup) => Setup): Setups {
  const setup = change(setups.setup)
  if (readsExample(setup, places) === showsExample(setups)) return { setup, aside: setups.aside }
  const other = swapped(setups)
  return { setup: change(other.setup), aside: other.aside }
}

/** The setup as it is for the user's files, whatever is shown. */
export function ownSetupOf(setups: Setups): Setup {
  return showsExample(setups) ? withSizes(setups.setup, setups.aside) : setups.setup
}

/** What is set aside while an example is shown in place of `setups`. */
export function ownSizesOf(setups: Setups): Aside {
  return { ...sizesOf(ownSetupOf(setups)), owner: 'user' }
}

/** For a change that is meant for the user's files, and is shown on the example meanwhile. */
export function changedForUser(setups: Setups, places: ExamplePlaces, change: (setup: Setup) => Setup): Setups {
  const shown = changed(setups, places, change)
  if (!showsExample(shown)) return shown
  return { ...shown, aside: { ...sizesOf(change(ownSetupOf(setups))), owner: 'user' } }
}

const isInt = (value: unknown): value is number => Number.isInteger(value) && Math.abs(value as number) <= MAX_INT

/** Of a setup whose cores were shared. The example's own count is there merely because every setup started with it. */
function coresAside(owner: Aside['owner'], { cores }: Setup): number | null {
  return owner === 'user' && cores === EXAMPLE.cores ? null : (cores ?? null)
}

function asideIn({ aside: value, ...setup }: SavedSetup): Aside | undefined {
  const { owner, conf, minPartitions, cores = owner && coresAside(owner, setup) } = (value ?? {}) as Partial<Aside>
  if ((owner !== 'example' && owner !== 'user') || !conf) return undefined
  const entries = Object.entries(conf).filter((entry) => isSize(entry) && typeof entry[1] === 'string')
  return {
    owner,
    conf: Object.fromEntries(entries),
    minPartitions: isInt(minPartitions) ? minPartitions : undefined,
    cores: isInt(cores) && cores > 0 ? cores : null,
  }
}

/**
 * Takes up a setup that was stored or exported, in place of `present`. Without `aside`, it has one set of sizes. They go to
 * what it reads, except for the example's own block size, which it holds merely because every setup started with it.
 */
export function adopted(saved: SavedSetup, places: ExamplePlaces, present: Setups): Setups {
  const [setup, aside] = [setupOf(saved), asideIn(saved)]
  if (aside) return settled({ setup, aside }, places)
  if (readsExample(setup, places)) return { setup, aside: ownSizesOf(present) }
  const hasExampleBlock = new Conf(setup).text(HDFS_BLOCK_SIZE) === EXAMPLE.conf[HDFS_BLOCK_SIZE.key]
  return {
    setup: hasExampleBlock ? withSetting(setup, HDFS_BLOCK_SIZE, undefined) : setup,
    aside: { ...sizesOf(EXAMPLE), owner: 'example' },
  }
}

// The calls that Spark makes, as trees. Only the page that follows the call loads this folder and the readers' chains.
import type { Range } from '../../../core/output/write/range'
import type { Tab } from '../../../state/view/view'
import type { Stop } from '../../../worker/calls/stops'
import type { CallFacts } from '../../../worker/queries/calls'
import type { ValueName } from './value-labels'

export type Value = string | number | boolean | string[] | Range

export interface CallStep {
  /** `Class.member`, as classes.ts lists it. */
  call: string
  /** One sentence. */
  does: string
  /** Those that are not known are left out on screen. */
  values?: Partial<Record<ValueName, Value | undefined>>
  pseudocode?: string
  /** What articles often get wrong about it. */
  correction?: string
  /** The tab with its picture. A step without one takes its caller's. */
  tab?: Tab
  /** Whether the foot of that tab opens the page here. */
  isEntry?: boolean
  /** The failures that it throws, each with the number of its own calls that come first. */
  throws?: Partial<Record<Stop, number>>
  calls?: MaybeStep[]
}

export type MaybeStep = CallStep | false | undefined

/** One reader's part of a job. */
export interface ReaderChain {
  /** What happens as the user's line runs. */
  call: MaybeStep[]
  /** How the driver finds the partitions. */
  plan: MaybeStep[]
  /** These two are for the split that the page follows. */
  hosts: CallStep
  read: MaybeStep[]
}

export type ChainOf<Reasons> = (facts: CallFacts<Reasons>) => ReaderChain

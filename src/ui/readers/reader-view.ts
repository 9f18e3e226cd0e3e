// A reader's screen is in two parts, each with a table of its own, so that the first picture loads only the first.
import type { ComponentType } from 'react'
import type { Failure } from '../../core/model/failure'
import type { Setup } from '../../core/model/scenario'
import type { Overview } from '../../worker/queries/plan'
import type { SliderSpec } from '../sliders/slider-spec'

/** What the call, the settings and the Splits tab show of one reader. */
export interface ReaderView<Reasons> {
  /** What follows the path in the call, such as `, 2`. */
  moreArguments(setup: Setup): string
  /** Follows them, for arguments that can be edited. */
  Arguments?: ComponentType
  /** Follows the call, such as `.where(…)`. */
  Chained?: ComponentType
  /** Under the headline, while the call has a filter. */
  FilterNote?: ComponentType
  /** The overview is the last that worked. Its reasons are given only if it is this reader's. */
  sliders(setup: Setup, overview?: Overview<unknown>, reasons?: Reasons): SliderSpec[]
  /** Under the sliders. */
  Options?: ComponentType
  Formula: ComponentType<{ overview: Overview<Reasons> }>
  /** A card under the map. */
  Picture?: ComponentType<{ overview: Overview<Reasons> }>
}

/** The blocks that a split touches, from `first` to just before `end`. */
export interface BlockSpan {
  first: number
  end: number
}

/** What the other tabs show of one reader. */
export interface ReaderTabs {
  /** For Tasks: how the preferred hosts were chosen, where the replicas are known. */
  hostRule(blocks: BlockSpan): string
  /** For Save: the code between the reader's result and an RDD of text. */
  toText: string
  /** Explains the failures that only this reader has. */
  Remedy?: ComponentType<{ failure: Failure }>
}

import type { ComponentType } from 'react'
import type { Setup } from '../../core/model/scenario'
import type { Overview } from '../../worker/queries/plan'
import type { SliderSpec } from '../sliders/slider-spec'
import type { TrailStep } from '../shared/Trail'

/** All that the screen shows differently for one reader. */
export interface ReaderView {
  /** The call, as in `sc.textFile`. */
  name: string
  /** What follows the path in the call, such as `, 2`. */
  moreArguments(setup: Setup): string
  /** The overview is the last that worked, which may be another reader's. */
  sliders(setup: Setup, overview?: Overview): SliderSpec[]
  /** Under the sliders. */
  Options?: ComponentType
  /** These three are given an overview of this reader. */
  Formula: ComponentType<{ overview: Overview }>
  Findings?: ComponentType<{ overview: Overview }>
  /** A card under the map. */
  Picture?: ComponentType<{ overview: Overview }>
  trail(overview: Overview): TrailStep[]
}

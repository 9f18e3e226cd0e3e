import type { Setup } from '../../../core/model/scenario'
import { MAX_SIZE } from '../../../core/model/settings/rows/splitting'
import { chooseNewApiSplitSize } from '../../../core/readers/new-api/split-size'
import type { NewApiReasons } from '../../../core/readers/new-api/new-api'
import type { Overview } from '../../../worker/queries/plan'
import { blockSizeSlider } from '../../sliders/block-size-slider'
import { splitSizesFor, type SliderSpec } from '../../sliders/slider-spec'
import { lazyPart } from '../../shared/lazy-part'
import type { ReaderView } from '../reader-view'
import { minSizeSlider, optionalSlider } from '../sliders'
import { asCode } from '../../../wording/as-code'

function sliders(setup: Setup, overview?: Overview<unknown>, reasons?: NewApiReasons): SliderSpec[] {
  const focus = overview?.focus
  const isCut = reasons && focus?.splittable
  const decidedBy = isCut && chooseNewApiSplitSize(reasons.maxSize, reasons.minSize, focus.blockSize).decidedBy
  const { from, max } = splitSizesFor(overview)
  return [
    blockSizeSlider(setup, overview, decidedBy === 'blockSize'),
    minSizeSlider(setup, overview, decidedBy === 'minSize'),
    {
      ...optionalSlider(MAX_SIZE, setup, max),
      name: 'maxSize',
      unit: 'bytes',
      from,
      max,
      decides: decidedBy === 'maxSize',
    },
  ]
}

export const newApiView: ReaderView<NewApiReasons> = {
  moreArguments: () => asCode(', …'),
  sliders,
  Formula: lazyPart(() => import('./Formula'), 'NewApiFormula'),
}

import type { Setup } from '../../../core/model/scenario'
import { chooseSplitSize } from '../../../core/readers/text-file/split-size'
import type { TextFileReasons } from '../../../core/readers/text-file/text-file'
import type { Overview } from '../../../worker/queries/plan'
import { blockSizeSlider } from '../../sliders/block-size-slider'
import type { SliderSpec } from '../../sliders/slider-spec'
import type { ReaderView } from '../reader-view'
import { minPartitionsArgument, minPartitionsSlider, minSizeSlider } from '../sliders'
import { TextFileFormula } from './Formula'

function sliders(setup: Setup, overview?: Overview<unknown>, reasons?: TextFileReasons): SliderSpec[] {
  const focus = overview?.focus
  const isCut = reasons && focus?.splittable
  const decidedBy = isCut && chooseSplitSize(reasons.goalSize, reasons.minSize, focus.blockSize).decidedBy
  return [
    blockSizeSlider(setup, overview, decidedBy === 'blockSize'),
    minSizeSlider(setup, overview, decidedBy === 'minSize'),
    minPartitionsSlider(setup, overview, decidedBy === 'goalSize'),
  ]
}

export const textFileView: ReaderView<TextFileReasons> = {
  moreArguments: minPartitionsArgument,
  sliders,
  Formula: TextFileFormula,
}

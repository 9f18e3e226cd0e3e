import { lazyPart } from '../../shared/lazy-part'
import type { ReaderView } from '../reader-view'
import { minPartitionsArgument, minPartitionsSlider } from '../sliders'
import type { WholeFilesReasons } from '../../../core/readers/whole-files/whole-text-files'

export const wholeFilesView: ReaderView<WholeFilesReasons> = {
  moreArguments: minPartitionsArgument,
  sliders: (setup, overview) => [
    {
      ...minPartitionsSlider(setup, overview, (overview?.fileCount ?? 0) > 1),
      max: 2 ** Math.ceil(Math.log2(Math.max(64, 4 * (overview?.fileCount ?? 0)))),
    },
  ],
  Formula: lazyPart(() => import('./Formula'), 'WholeFilesFormula'),
  Picture: lazyPart(() => import('./Packing'), 'WholeFilesPacking'),
}

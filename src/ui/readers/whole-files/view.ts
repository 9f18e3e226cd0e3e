import { formatCount, plural } from '../../../core/model/sizes'
import type { Overview } from '../../../worker/queries/plan'
import { lazyPart } from '../../shared/lazy-part'
import type { TrailStep } from '../../shared/Trail'
import type { ReaderView } from '../reader-view'
import { minPartitionsSlider } from '../sliders'
import { textFileView } from '../text-file/view'
import type { WholeFilesReasons } from '../../../core/readers/whole-files/whole-text-files'

function trail({ setup, reasons, partitionCount, fileCount }: Overview<WholeFilesReasons>): TrailStep[] {
  return [
    {
      call: `SparkContext.wholeTextFiles(${JSON.stringify(setup.read.path)}, ${reasons.minPartitions})`,
      value: 'makes one record of each file: its path and all of its text',
    },
    { call: 'WholeTextFileRDD.getPartitions', value: `gives ${plural(partitionCount, 'partition')}` },
    {
      call: `WholeTextFileInputFormat.setMinPartitions(job, ${reasons.minPartitions})`,
      value: `sets maxSplitSize to ${formatCount(reasons.maxSize)} bytes`,
    },
    {
      call: 'CombineFileInputFormat.getSplits(job)',
      value: `groups ${plural(fileCount, 'file')} by host, then by rack, then as they come`,
    },
  ]
}

export const wholeFilesView: ReaderView<WholeFilesReasons> = {
  moreArguments: textFileView.moreArguments,
  sliders: (setup, overview) => [
    {
      ...minPartitionsSlider(setup, overview, (overview?.fileCount ?? 0) > 1),
      most: 2 ** Math.ceil(Math.log2(Math.max(64, 4 * (overview?.fileCount ?? 0)))),
    },
  ],
  Formula: lazyPart(() => import('./Why'), 'WholeFilesFormula'),
  Findings: lazyPart(() => import('./Why'), 'WholeFilesFindings'),
  Picture: lazyPart(() => import('./Packing'), 'WholeFilesPacking'),
  trail,
}

import { plural, t } from '@lingui/core/macro'
import type { Overview } from '../../../worker/queries/plan'
import { lazyPart } from '../../shared/lazy-part'
import type { TrailStep } from '../../shared/Trail'
import type { ReaderView } from '../reader-view'
import { minPartitionsArgument, minPartitionsSlider } from '../sliders'
import type { WholeFilesReasons } from '../../../core/readers/whole-files/whole-text-files'
import { asCode } from '../../../wording/as-code'

function trail({ setup, reasons, partitionCount, fileCount }: Overview<WholeFilesReasons>): TrailStep[] {
  const { minPartitions, maxSize } = reasons
  return [
    {
      call: asCode(`SparkContext.wholeTextFiles(${JSON.stringify(setup.read.path)}, ${minPartitions})`),
      value: t`makes one record of each file: its path and all of its text`,
    },
    {
      call: 'WholeTextFileRDD.getPartitions',
      value: plural(partitionCount, { one: 'gives # partition', other: 'gives # partitions' }),
    },
    {
      call: asCode(`WholeTextFileInputFormat.setMinPartitions(job, ${minPartitions})`),
      value: plural(maxSize, { one: 'sets maxSplitSize to # byte', other: 'sets maxSplitSize to # bytes' }),
    },
    {
      call: 'CombineFileInputFormat.getSplits(job)',
      value: plural(fileCount, {
        one: 'groups # file by host, then by rack, then in the order listed',
        other: 'groups # files by host, then by rack, then in the order listed',
      }),
    },
  ]
}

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
  trail,
}

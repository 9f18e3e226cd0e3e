import type { Setup } from '../../../core/model/scenario'
import { MAX_SIZE } from '../../../core/model/settings/rows/splitting'
import { formatCount, plural } from '../../../core/model/sizes'
import { chooseNewApiSplitSize, type NewApiReasons } from '../../../core/readers/new-api/new-api'
import type { Overview } from '../../../worker/queries/plan'
import { blockSizeSlider } from '../../sliders/block-size-slider'
import { mostBytesFor, type SliderSpec } from '../../sliders/slider-spec'
import { lazyPart } from '../../shared/lazy-part'
import type { TrailStep } from '../../shared/Trail'
import type { ReaderView } from '../reader-view'
import { minSizeSlider, optionalSlider } from '../sliders'

function sliders(setup: Setup, overview?: Overview<unknown>, reasons?: NewApiReasons): SliderSpec[] {
  const focus = overview?.focus
  const isCut = reasons && focus?.splittable
  const decidedBy = isCut && chooseNewApiSplitSize(reasons.maxSize, reasons.minSize, focus.blockSize).decidedBy
  const most = mostBytesFor(overview)
  return [
    blockSizeSlider(setup, overview, decidedBy === 'blockSize'),
    minSizeSlider(setup, overview, decidedBy === 'minSize'),
    {
      ...optionalSlider(MAX_SIZE, setup, most),
      name: 'maxSize',
      unit: 'bytes',
      most,
      decides: decidedBy === 'maxSize',
    },
  ]
}

function trail({ setup, partitionCount, fileCount, totalSize }: Overview<NewApiReasons>): TrailStep[] {
  return [
    {
      call: `SparkContext.newAPIHadoopFile(${JSON.stringify(setup.read.path)}, TextInputFormat, LongWritable, Text)`,
      value: 'keeps each record’s key beside its text',
    },
    { call: 'NewHadoopRDD.getPartitions', value: `gives ${plural(partitionCount, 'partition')}, one for each split` },
    {
      call: 'mapreduce.lib.input.FileInputFormat.getSplits(job)',
      value: `cuts ${formatCount(totalSize)} bytes by the formula beside the map`,
    },
    { call: 'listStatus(job)', value: `finds ${plural(fileCount, 'file')}` },
  ]
}

export const newApiView: ReaderView<NewApiReasons> = {
  moreArguments: () => ', …',
  sliders,
  Formula: lazyPart(() => import('./Why'), 'NewApiFormula'),
  Findings: lazyPart(() => import('./Why'), 'NewApiFindings'),
  trail,
}

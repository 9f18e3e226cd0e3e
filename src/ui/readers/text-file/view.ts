import { plural, t } from '@lingui/core/macro'
import type { Setup } from '../../../core/model/scenario'
import { chooseSplitSize } from '../../../core/readers/text-file/split-size'
import type { TextFileReasons } from '../../../core/readers/text-file/text-file'
import type { Overview } from '../../../worker/queries/plan'
import { blockSizeSlider } from '../../sliders/block-size-slider'
import type { SliderSpec } from '../../sliders/slider-spec'
import type { TrailStep } from '../../shared/Trail'
import type { ReaderView } from '../reader-view'
import { minPartitionsArgument, minPartitionsSlider, minSizeSlider, shownMinPartitions } from '../sliders'
import { TextFileFormula } from './Formula'
import { asCode } from '../../../wording/as-code'
import { getSplitsTrail } from '../get-splits-trail'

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

function trail(overview: Overview<TextFileReasons>): TrailStep[] {
  const { setup, partitionCount, schemes } = overview
  const [path, minPartitions] = [JSON.stringify(setup.read.path), shownMinPartitions(setup)]
  const uris = schemes.map((scheme) => `${scheme}://`).join(', ')
  return [
    {
      call: asCode(`SparkContext.textFile(${path}, ${minPartitions})`),
      value: t`keeps each record’s text and drops its key`,
    },
    {
      call: asCode('hadoopFile(path, TextInputFormat, LongWritable, Text)'),
      value: t`broadcasts the configuration, which changes no result here`,
    },
    {
      call: 'HadoopRDD.getPartitions',
      value: t`adds credentials, which changes no result here, and gives ${plural(partitionCount, { one: '# partition', other: '# partitions' })}`,
    },
    ...getSplitsTrail(asCode(`FileInputFormat.getSplits(job, ${minPartitions})`), overview),
    {
      call: asCode('FileSystem.get(uri, conf)'),
      value: uris ? t`gives the filesystem for ${uris}` : t`gives the filesystem for the path`,
    },
  ]
}

export const textFileView: ReaderView<TextFileReasons> = {
  moreArguments: minPartitionsArgument,
  sliders,
  Formula: TextFileFormula,
  trail,
}

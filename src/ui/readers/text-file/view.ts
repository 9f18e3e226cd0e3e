import type { Setup } from '../../../core/model/scenario'
import { formatCount, plural } from '../../../core/model/sizes'
import { chooseSplitSize, type TextFileReasons } from '../../../core/readers/text-file/text-file'
import type { Overview } from '../../../worker/queries/plan'
import { blockSizeSlider } from '../../sliders/block-size-slider'
import type { SliderSpec } from '../../sliders/slider-spec'
import type { TrailStep } from '../../shared/Trail'
import type { ReaderView } from '../reader-view'
import { minPartitionsSlider, minSizeSlider, shownMinPartitions } from '../sliders'
import { TextFileFindings } from './Findings'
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

function trail({ setup, partitionCount, fileCount, totalSize, schemes }: Overview<TextFileReasons>): TrailStep[] {
  const [path, minPartitions] = [JSON.stringify(setup.read.path), shownMinPartitions(setup)]
  return [
    { call: `SparkContext.textFile(${path}, ${minPartitions})`, value: 'keeps each record’s text and drops its key' },
    {
      call: 'hadoopFile(path, TextInputFormat, LongWritable, Text)',
      value: 'broadcasts the configuration, which changes no result here',
    },
    {
      call: 'HadoopRDD.getPartitions',
      value: `adds credentials, which changes no result here, and gives ${plural(partitionCount, 'partition')}`,
    },
    {
      call: `FileInputFormat.getSplits(job, ${minPartitions})`,
      value: `cuts ${formatCount(totalSize)} bytes by the formula beside the map`,
    },
    { call: 'listStatus(job)', value: `finds ${plural(fileCount, 'file')}` },
    {
      call: 'FileSystem.get(uri, conf)',
      value: `gives the filesystem for ${schemes.map((scheme) => `${scheme}://`).join(' and ') || 'the path'}`,
    },
  ]
}

export const textFileView: ReaderView<TextFileReasons> = {
  moreArguments: (setup) => `, ${shownMinPartitions(setup)}`,
  sliders,
  Formula: TextFileFormula,
  Findings: TextFileFindings,
  trail,
}

import type { Setup } from '../../../core/model/scenario'
import {
  MAX_PARTITION_BYTES,
  MAX_PARTITION_NUM,
  MIN_PARTITION_NUM,
  OPEN_COST,
} from '../../../core/model/settings/rows/data-frame'
import { PARALLELISM } from '../../../core/model/settings/rows/splitting'
import { formatCount, plural } from '../../../core/model/sizes'
import type { Overview } from '../../../worker/queries/plan'
import { mostBytesFor, settingSlider, type SliderSpec } from '../../sliders/slider-spec'
import { lazyPart } from '../../shared/lazy-part'
import type { TrailStep } from '../../shared/Trail'
import type { ReaderView } from '../reader-view'
import { optionalSlider } from '../sliders'
import { FrameOptions } from './Options'
import type { DataFrameReasons } from '../../../core/readers/data-frame/data-frame'

const MOST_CORES = 2 ** 14

function sliders(setup: Setup, overview?: Overview<unknown>, reasons?: DataFrameReasons): SliderSpec[] {
  const decider = reasons?.repacked
    ? 'maxPartitionNum'
    : reasons?.decidedBy === 'bytesPerCore'
      ? reasons.divisorFrom
      : reasons?.decidedBy
  const mostBytes = mostBytesFor(overview)
  const mostPartitions = Math.min(Math.max(MOST_CORES, mostBytes / 2 ** 20), 2 ** 30)
  const parallelism = settingSlider(PARALLELISM, setup)
  const specs: SliderSpec[] = [
    {
      ...settingSlider(MAX_PARTITION_BYTES, setup),
      name: 'maxPartitionBytes',
      unit: 'bytes',
      most: Math.max(mostBytes, 2 * MAX_PARTITION_BYTES.byDefault),
    },
    {
      ...settingSlider(OPEN_COST, setup),
      name: 'openCostInBytes',
      unit: 'bytes',
      least: 0,
      most: 2 * MAX_PARTITION_BYTES.byDefault,
    },
    {
      ...parallelism,
      name: 'parallelism',
      unit: 'count',
      value: parallelism.value ?? setup.cores,
      most: MOST_CORES,
      note: reasons && reasons.divisorFrom !== 'parallelism' && `${reasons.divisorFrom} takes its place.`,
    },
    { ...optionalSlider(MIN_PARTITION_NUM, setup, 1), name: 'minPartitionNum', unit: 'count', most: mostPartitions },
    {
      ...optionalSlider(MAX_PARTITION_NUM, setup, mostPartitions),
      name: 'maxPartitionNum',
      unit: 'count',
      most: mostPartitions,
    },
  ]
  const unknown = [MIN_PARTITION_NUM, MAX_PARTITION_NUM].filter((row) => row.unknownIn?.includes(setup.spark))
  return specs
    .filter(({ source }) => !unknown.some(({ key }) => key === source))
    .map((spec) => ({ ...spec, decides: spec.name === decider }))
}

function trail({ setup, reasons, partitionCount, fileCount }: Overview<DataFrameReasons>): TrailStep[] {
  return [
    {
      call: `DataFrameReader.text(${JSON.stringify(setup.read.path)})`,
      value: 'makes a row of each record, in the column value',
    },
    { call: 'InMemoryFileIndex.listFiles', value: `finds ${plural(fileCount, 'file')}, by Spark’s own rules` },
    {
      call: 'FileSourceScanExec.inputRDD',
      value: `cuts ${plural(reasons.pieceCount, 'piece')} at every ${formatCount(reasons.maxSplitBytes)} bytes, and sorts them`,
    },
    {
      call: setup.spark === '2.4' ? 'createNonBucketedReadRDD' : 'FilePartition.getFilePartitions',
      value: `packs them into ${plural(partitionCount, 'partition')}`,
    },
    { call: 'FileScanRDD.compute', value: 'reads a partition’s pieces one after another' },
  ]
}

export const dataFrameView: ReaderView<DataFrameReasons> = {
  moreArguments: () => '',
  sliders,
  Options: FrameOptions,
  Formula: lazyPart(() => import('./Formula'), 'FrameFormula'),
  Findings: lazyPart(() => import('./Findings'), 'FrameFindings'),
  Picture: lazyPart(() => import('./Packing'), 'FramePacking'),
  trail,
}

import { releaseOf } from '../../../core/model/settings/conf'
import { plural, t } from '@lingui/core/macro'
import type { ReadCall, Setup } from '../../../core/model/scenario'
import {
  MAX_PARTITION_BYTES,
  MAX_PARTITION_NUM,
  MIN_PARTITION_NUM,
  OPEN_COST,
} from '../../../core/model/settings/rows/data-frame'
import { PARALLELISM } from '../../../core/model/settings/rows/splitting'
import { readsText } from '../../../core/readers/traits'
import type { Overview } from '../../../worker/queries/plan'
import { maxBytesFor, settingSlider, splitSizesFor, type SliderSpec } from '../../sliders/slider-spec'
import { lazyPart } from '../../shared/lazy-part'
import type { TrailStep } from '../../shared/Trail'
import type { ReaderView } from '../reader-view'
import { optionalSlider, shownParallelism } from '../sliders'
import type { DataFrameReasons } from '../../../core/readers/data-frame/data-frame'
import { asCode } from '../../../wording/as-code'

const MAX_CORES = 2 ** 14

function sliders(setup: Setup, overview?: Overview<unknown>, reasons?: DataFrameReasons): SliderSpec[] {
  const decider = reasons?.repacked
    ? 'maxPartitionNum'
    : reasons?.decidedBy === 'bytesPerCore'
      ? reasons.divisorFrom
      : reasons?.decidedBy
  const maxBytes = maxBytesFor(overview)
  const maxPartitions = Math.min(Math.max(MAX_CORES, maxBytes / 2 ** 20), 2 ** 30)
  const parallelism = optionalSlider(PARALLELISM, setup, shownParallelism(setup))
  const divisorFrom = reasons?.divisorFrom ?? 'parallelism'
  const specs: SliderSpec[] = [
    {
      ...settingSlider(MAX_PARTITION_BYTES, setup),
      name: 'maxPartitionBytes',
      unit: 'bytes',
      from: splitSizesFor(overview).from,
      max: Math.max(maxBytes, 2 * MAX_PARTITION_BYTES.byDefault),
    },
    {
      ...settingSlider(OPEN_COST, setup),
      name: 'openCostInBytes',
      unit: 'bytes',
      min: 0,
      max: 2 * MAX_PARTITION_BYTES.byDefault,
    },
    {
      ...parallelism,
      name: 'parallelism',
      unit: 'count',
      // Unset, it is the number of cores.
      text: settingSlider(PARALLELISM, setup).text,
      max: MAX_CORES,
      note: divisorFrom === 'parallelism' ? parallelism.note : t`${divisorFrom} takes its place.`,
    },
    { ...optionalSlider(MIN_PARTITION_NUM, setup, 1), name: 'minPartitionNum', unit: 'count', max: maxPartitions },
    {
      ...optionalSlider(MAX_PARTITION_NUM, setup, maxPartitions),
      name: 'maxPartitionNum',
      unit: 'count',
      max: maxPartitions,
    },
  ]
  const unknown = [MIN_PARTITION_NUM, MAX_PARTITION_NUM].filter((row) => row.unknownIn?.includes(releaseOf(setup)))
  return specs
    .filter(({ source }) => !unknown.some(({ key }) => key === source))
    .map((spec) => ({ ...spec, decides: spec.name === decider }))
}

function schemaWords(read: ReadCall): string {
  if (readsText(read)) return t`makes a row of each record, in the column value`
  return read.schema === undefined ? t`opens files to infer the schema` : t`takes the schema that you gave`
}

function trail({ setup, reasons, partitionCount, fileCount }: Overview<DataFrameReasons>): TrailStep[] {
  const { pieceCount, maxSplitBytes, pruning } = reasons
  const listedCount = pruning?.listedFileCount ?? fileCount
  return [
    {
      call: asCode(`DataFrameReader.${setup.read.format ?? 'text'}(${JSON.stringify(setup.read.path)})`),
      value: schemaWords(setup.read),
    },
    {
      call: 'InMemoryFileIndex.listFiles',
      value: plural(listedCount, {
        one: 'finds # file, by Spark’s own rules',
        other: 'finds # files, by Spark’s own rules',
      }),
    },
    ...(pruning
      ? [
          {
            call: 'PartitioningAwareFileIndex.prunePartitions',
            value: plural(fileCount, { one: 'keeps # file', other: 'keeps # files' }),
          },
        ]
      : []),
    {
      call: 'FileSourceScanExec.inputRDD',
      value: t`cuts ${plural(pieceCount, { one: '# piece', other: '# pieces' })} at every ${plural(maxSplitBytes, { one: '# byte', other: '# bytes' })}, and sorts them`,
    },
    {
      call: setup.spark === '2.4' ? 'createNonBucketedReadRDD' : 'FilePartition.getFilePartitions',
      value: plural(partitionCount, { one: 'packs them into # partition', other: 'packs them into # partitions' }),
    },
    { call: 'FileScanRDD.compute', value: t`reads a partition’s pieces one after another` },
  ]
}

export const dataFrameView: ReaderView<DataFrameReasons> = {
  moreArguments: () => '',
  sliders,
  Arguments: lazyPart(() => import('./Arguments'), 'FrameArguments', { preload: true }),
  Chained: lazyPart(() => import('./FilterBox'), 'FilterBox'),
  FilterNote: lazyPart(() => import('./FilterNote'), 'FilterNote'),
  Options: lazyPart(() => import('./Options'), 'FrameOptions', { preload: true }),
  Formula: lazyPart(() => import('./Formula'), 'FrameFormula'),
  Picture: lazyPart(() => import('./Packing'), 'FramePacking'),
  trail,
}

import { releaseOf } from '../../../core/model/settings/conf'
import { t } from '@lingui/core/macro'
import type { Setup } from '../../../core/model/scenario'
import {
  MAX_PARTITION_BYTES,
  MAX_PARTITION_NUM,
  MIN_PARTITION_NUM,
  OPEN_COST,
} from '../../../core/model/settings/rows/data-frame'
import { PARALLELISM } from '../../../core/model/settings/rows/splitting'
import type { Overview } from '../../../worker/queries/plan'
import { maxBytesFor, settingSlider, splitSizesFor, type SliderSpec } from '../../sliders/slider-spec'
import { lazyPart } from '../../shared/lazy-part'
import type { ReaderView } from '../reader-view'
import { optionalSlider, shownParallelism } from '../sliders'
import type { DataFrameReasons } from '../../../core/readers/data-frame/data-frame'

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

export const dataFrameView: ReaderView<DataFrameReasons> = {
  moreArguments: () => '',
  sliders,
  Arguments: lazyPart(() => import('./Arguments'), 'FrameArguments', { preload: true }),
  Chained: lazyPart(() => import('./FilterBox'), 'FilterBox'),
  FilterNote: lazyPart(() => import('./FilterNote'), 'FilterNote'),
  Options: lazyPart(() => import('./Options'), 'FrameOptions', { preload: true }),
  Formula: lazyPart(() => import('./Formula'), 'FrameFormula'),
  Picture: lazyPart(() => import('./Packing'), 'FramePacking'),
}

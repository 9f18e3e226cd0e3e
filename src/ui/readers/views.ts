import type { ReadApi, Setup } from '../../core/model/scenario'
import type { ReasonsByApi } from '../../core/readers/readers'
import type { Overview } from '../../worker/queries/plan'
import type { SliderSpec } from '../sliders/slider-spec'
import { dataFrameView } from './data-frame/view'
import { newApiView } from './new-api/view'
import type { ReaderView } from './reader-view'
import { textFileView } from './text-file/view'
import { wholeFilesView } from './whole-files/view'

const VIEWS: { [Api in ReadApi]: ReaderView<ReasonsByApi[Api]> } = {
  textFile: textFileView,
  dataFrame: dataFrameView,
  newAPIHadoopFile: newApiView,
  wholeTextFiles: wholeFilesView,
}

export function viewOf<Api extends ReadApi>(api: Api): ReaderView<ReasonsByApi[Api]> {
  return VIEWS[api]
}

/** The overview is the last that worked, which may be another reader's. */
export function slidersOf(setup: Setup, overview?: Overview): SliderSpec[] {
  const { api } = setup.read
  return viewOf(api).sliders(setup, overview, overview?.reasons.api === api ? overview.reasons : undefined)
}

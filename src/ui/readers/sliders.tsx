import type { Setup } from '../../core/model/scenario'
import { Conf } from '../../core/model/settings/conf'
import { MIN_SIZE, PARALLELISM } from '../../core/model/settings/rows/splitting'
import type { Setting } from '../../core/model/settings/setting'
import { setSetting } from '../../state/scenario/scenario'
import type { Overview } from '../../worker/queries/plan'
import { mostBytesFor, settingSlider, type SliderSpec } from '../sliders/slider-spec'
import { LinkButton } from '../shared/LinkButton'

export function minSizeSlider(setup: Setup, overview: Overview<unknown> | undefined, decides: boolean): SliderSpec {
  const slider = settingSlider(MIN_SIZE, setup)
  const value = Math.max(1, slider.value ?? 1)
  return { ...slider, name: 'minSize', unit: 'bytes', value, least: 0, most: mostBytesFor(overview), decides }
}

/** For a setting that need not be set. Until it is, the thumb rests at `restsAt` and the box says so. */
export function optionalSlider(
  row: Setting<number | undefined>,
  setup: Setup,
  restsAt: number,
): Pick<SliderSpec, 'source' | 'value' | 'text' | 'apply' | 'note'> {
  const slider = settingSlider(row, setup)
  if (new Conf(setup).text(row) === undefined) return { ...slider, value: restsAt, text: 'not set' }
  const note = (
    <LinkButton aria-label={`Unset ${row.key}`} onClick={() => setSetting(row, undefined)}>
      Unset
    </LinkButton>
  )
  return { ...slider, note }
}

/** Unlike core's, it never throws: the call is shown whatever the settings hold. */
export function shownMinPartitions(setup: Setup): number {
  return setup.read.minPartitions ?? Math.min(2, settingSlider(PARALLELISM, setup).value ?? setup.cores)
}

export function minPartitionsSlider(
  setup: Setup,
  overview: Overview<unknown> | undefined,
  decides: boolean,
): SliderSpec {
  return {
    name: 'minPartitions',
    source: `second argument of ${setup.read.api}`,
    unit: 'count',
    value: shownMinPartitions(setup),
    least: 0,
    most: Math.min(mostBytesFor(overview), Math.max(2 ** 16, mostBytesFor(overview) / 2 ** 20), 2 ** 30),
    decides,
    apply: (to, minPartitions) => ({ ...to, read: { ...to.read, minPartitions } }),
  }
}

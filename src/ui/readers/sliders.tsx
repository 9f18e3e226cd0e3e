import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { Setup } from '../../core/model/scenario'
import { Conf } from '../../core/model/settings/conf'
import { MIN_SIZE } from '../../core/model/settings/rows/splitting'
import type { Setting } from '../../core/model/settings/setting'
import { parallelismOf } from '../../core/splits/parallelism'
import { setSetting } from '../../state/scenario/scenario'
import type { Overview } from '../../worker/queries/plan'
import { maxBytesFor, settingSlider, type SliderSpec } from '../sliders/slider-spec'
import { LinkButton } from '../shared/LinkButton'
import { asCode } from '../../wording/as-code'
import { shortNameOf } from '../../core/readers/traits'

export function minSizeSlider(setup: Setup, overview: Overview<unknown> | undefined, decides: boolean): SliderSpec {
  const slider = settingSlider(MIN_SIZE, setup)
  const value = Math.max(1, slider.value ?? 1)
  return { ...slider, name: 'minSize', unit: 'bytes', value, min: 0, max: maxBytesFor(overview), decides }
}

/** For a setting that need not be set. Until it is, the thumb rests at `restsAt` and the box says so. */
export function optionalSlider(
  row: Setting<number | undefined>,
  setup: Setup,
  restsAt: number,
): Pick<SliderSpec, 'source' | 'value' | 'text' | 'apply' | 'note'> {
  const slider = settingSlider(row, setup)
  if (new Conf(setup).text(row) === undefined) return { ...slider, value: restsAt, text: t`not set` }
  const { key } = row
  const note = (
    <LinkButton aria-label={t`Unset ${key}`} onClick={() => setSetting(row, undefined)}>
      <Trans>Unset</Trans>
    </LinkButton>
  )
  return { ...slider, note }
}

/** Unlike core's, it never throws: the call is shown whatever the settings hold. */
export function shownParallelism(setup: Setup): number {
  try {
    return parallelismOf(new Conf(setup))
  } catch {
    return setup.cores ?? 2
  }
}

export function shownMinPartitions(setup: Setup): number {
  return setup.read.minPartitions ?? Math.min(2, shownParallelism(setup))
}

export function minPartitionsArgument(setup: Setup): string {
  return asCode(`, ${shownMinPartitions(setup)}`)
}

export function minPartitionsSlider(
  setup: Setup,
  overview: Overview<unknown> | undefined,
  decides: boolean,
): SliderSpec {
  const reader = shortNameOf(setup.read)
  return {
    name: 'minPartitions',
    source: t`second argument of ${reader}`,
    unit: 'count',
    value: shownMinPartitions(setup),
    min: 0,
    max: Math.min(maxBytesFor(overview), Math.max(2 ** 16, maxBytesFor(overview) / 2 ** 20), 2 ** 30),
    decides,
    apply: (to, minPartitions) => ({ ...to, read: { ...to.read, minPartitions } }),
  }
}

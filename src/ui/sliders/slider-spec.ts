import type { ReactNode } from 'react'
import type { Setup } from '../../core/model/scenario'
import { Conf, withSetting } from '../../core/model/settings/conf'
import type { Setting } from '../../core/model/settings/setting'
import type { Overview } from '../../worker/queries/plan'
import type { Unit } from './log-scale'

export interface SliderSpec {
  /** The label of both the slider and its box. */
  name: string
  /** Where it is set in Spark. */
  source: string
  unit: Unit
  /** Absent where the setting holds text that Spark refuses. */
  value?: number
  /** What the box shows in place of the value, such as "none". */
  text?: string
  /** The smallest value that the box takes. */
  min?: number
  /** Where the slider starts, if not at 1. */
  from?: number
  /** Where the slider ends, which is beyond what the input needs. */
  max: number
  decides?: boolean
  note?: ReactNode
  /** Pure, so that other values can be tried without being shown. */
  apply(setup: Setup, value: number): Setup
}

export function maxBytesFor(overview?: Overview<unknown>): number {
  return Math.min(2 ** 52, 2 ** Math.ceil(Math.log2(Math.max(1024, 2 * (overview?.totalSize ?? 0)))))
}

/** The sizes that make any difference to how the input is cut, as far down as about a million splits. */
export function splitSizesFor(overview?: Overview<unknown>): Required<Pick<SliderSpec, 'from' | 'max'>> {
  const max = Math.min(2 ** 52, 2 ** Math.ceil(Math.log2(Math.max(16, overview?.totalSize || 1024))))
  // However large the input, the usual sizes stay on the track.
  return { from: Math.max(1, Math.min(max / 2 ** 20, 2 ** 20)), max }
}

/** The parts of a slider that follow from a row of the table of settings. */
export function settingSlider(
  row: Setting<number | undefined>,
  setup: Setup,
): Pick<SliderSpec, 'source' | 'value' | 'text' | 'apply'> {
  const conf = new Conf(setup)
  const common = { source: row.key, apply: (to: Setup, value: number) => withSetting(to, row, value) }
  try {
    return { ...common, value: conf.get(row) }
  } catch {
    // The plan reports the error in Spark's words; the box shows the text so that it can be corrected.
    return { ...common, text: conf.text(row) }
  }
}

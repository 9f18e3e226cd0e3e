import { t } from '@lingui/core/macro'
import { formatCount } from '../../core/model/sizes'
import type { WavePage } from '../../worker/queries/tasks'
import { visible } from '../shared/text'

/** A core's host, or its executor where the store has no hosts. */
export function placeOfCore({ hasHosts, coreHosts, perExecutor }: WavePage, core: number): string {
  const executor = formatCount(Math.floor(core / perExecutor) + 1)
  return hasHosts ? visible(coreHosts[core]) : t`executor ${executor}`
}

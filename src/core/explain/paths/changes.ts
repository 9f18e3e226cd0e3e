import type { Setup } from '../../model/scenario'
import { withSetting } from '../../model/settings/conf'
import { settingFor } from '../../model/settings/table'
import { implSetting } from '../../fs/scheme-settings'
import { recursively, traitsOf } from '../../readers/traits'
import type { Slip } from './repairs'

export type Change =
  /** `shown` is the one path to name, of an argument that may have many. Without `slips` it is not what was meant. */
  | { kind: 'path'; path: string; shown: string; slips: Slip[] }
  | { kind: 'dropEmpty' | 'dropMissing'; path: string }
  | { kind: 'setting'; key: string; value?: string }
  | { kind: 'recursive' | 'clearFilter' }

/** The changes that together make a call work. */
export type Fix = Change[]

export function withChange(setup: Setup, change: Change): Setup {
  if ('path' in change) return { ...setup, read: { ...setup.read, path: change.path } }
  if (change.kind === 'setting')
    return withSetting(setup, settingFor(change.key) ?? { ...implSetting(''), key: change.key }, change.value)
  return change.kind === 'recursive' ? recursively(setup) : traitsOf(setup.read).withFilter(setup, undefined)
}

export const withFix = (setup: Setup, fix: Fix): Setup => fix.reduce(withChange, setup)

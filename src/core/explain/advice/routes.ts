import type { Setup } from '../../model/scenario'
import { withSetting } from '../../model/settings/conf'
import { settingFor } from '../../model/settings/table'
import type { Change } from '../../readers/routes'

export function withChanges(setup: Setup, changes: readonly Change[]): Setup {
  return changes.reduce((changed, { key, value }) => {
    const row = settingFor(key)
    return row ? withSetting(changed, row, value) : { ...changed, read: { ...changed.read, minPartitions: value } }
  }, setup)
}

// The Environment tab lists Hadoop's own defaults among the cluster's settings.
import { isRefusal } from '../../core/model/errors'
import { RELEASES } from '../../core/model/scenario'
import { settingFor } from '../../core/model/settings/table'

/** The filesystems that core-default.xml names. */
const STOCK_FILESYSTEM =
  /^fs\.(abfss?|adl|ftp|s3a|wasbs?)\.impl=org\.apache\.hadoop\.|^fs\.har\.impl\.|^fs\.viewfs\.overload\./

/** Whether a row says nothing of the cluster. A block size always does, for without it we could only assume one. */
export function isHadoopDefault(key: string, value: string): boolean {
  const row = settingFor(key)
  if (!row) return STOCK_FILESYSTEM.test(`${key}=${value}`)
  try {
    return !/block\.?size$/.test(key) && row.parse(value, row, RELEASES[0]) === row.byDefault
  } catch (error) {
    if (isRefusal(error)) return false
    throw error
  }
}

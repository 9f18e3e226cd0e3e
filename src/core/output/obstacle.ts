import { InputError } from '../model/errors'
import type { ReadCall } from '../model/scenario'
import { readsText, traitsOf } from '../readers/traits'

/** Why Splitscope cannot write what Spark would: it counts a table's rows without decoding them, and tests no row. */
export type SaveObstacle = 'tableRows' | 'filteredRows'

export function saveObstacleOf(read: ReadCall): SaveObstacle | undefined {
  if (!readsText(read)) return 'tableRows'
  return traitsOf(read).takesOptions && read.filter !== undefined ? 'filteredRows' : undefined
}

export function checkCanSave(read: ReadCall): void {
  const obstacle = saveObstacleOf(read)
  if (obstacle) throw new InputError('cannotSave', { obstacle })
}

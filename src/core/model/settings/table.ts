import { bareKey, namesOf } from './conf'
import * as columnar from './rows/columnar'
import * as cores from './rows/cores'
import * as dataFrame from './rows/data-frame'
import * as listing from './rows/listing'
import * as reading from './rows/reading'
import * as saving from './rows/saving'
import * as splitting from './rows/splitting'
import type { Setting } from './setting'

/** Every setting that Splitscope models. The files in rows/ export rows and nothing else. */
export const SETTINGS: readonly Setting[] = [listing, splitting, dataFrame, cores, reading, columnar, saving].flatMap(
  (rows) => Object.values(rows),
)

export function settingFor(key: string): Setting | undefined {
  const bare = bareKey(key)
  return SETTINGS.find((row) => namesOf(row).includes(bare))
}

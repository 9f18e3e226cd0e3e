import type { Setup } from '../model/scenario'
import { Conf, withSetting } from '../model/settings/conf'
import { RECURSIVE } from '../model/settings/rows/listing'
import { optionOf, withOption } from '../model/settings/read-options'

/** spark.read has an option of its own for it. Both are set, so that a change of reader keeps the subfolders. */
export function recursively(setup: Setup): Setup {
  return withSetting(withOption(setup, 'recursiveFileLookup', 'true'), RECURSIVE, true)
}

/** For the chosen reader and release. */
export function readsRecursively(setup: Setup): boolean {
  if (setup.read.api !== 'dataFrame') return new Conf(setup).get(RECURSIVE)
  return optionOf(setup, 'recursiveFileLookup')?.toLowerCase() === 'true'
}

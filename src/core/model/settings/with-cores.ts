import type { Setup } from '../scenario'
import { Conf, withSetting } from './conf'
import { CORES_MAX, DYNAMIC_ALLOCATION, EXECUTOR_CORES, EXECUTOR_INSTANCES, MASTER } from './rows/cores'

const DECIDING = [MASTER, EXECUTOR_INSTANCES, EXECUTOR_CORES, CORES_MAX, DYNAMIC_ALLOCATION]

/** A scenario's own `cores` outranks its settings, so it gives way to new settings that speak of cores. */
export function withCoresFrom(setup: Setup, conf: Setup['conf']): Setup {
  const added = new Conf({ ...setup, conf })
  const isGiven = (row: (typeof DECIDING)[number]): boolean => added.text(row) !== undefined
  const namesExecutors =
    [EXECUTOR_INSTANCES, EXECUTOR_CORES, CORES_MAX].some(isGiven) ||
    /^\s*true\s*$/i.test(added.text(DYNAMIC_ALLOCATION) ?? '')
  if (!namesExecutors && !isGiven(MASTER)) return setup
  // An earlier local master would silently outrank the new executors.
  const wasLocal = /^local(?!-)/.test(new Conf(setup).text(MASTER) ?? '')
  return { ...(wasLocal ? withSetting(setup, MASTER, undefined) : setup), cores: undefined }
}

/** So many executors of so many cores, in place of whatever decided the cores. */
export function withExecutors(setup: Setup, executors: number, executorCores: number): Setup {
  const cleared = DECIDING.reduce((rest, row) => withSetting(rest, row, undefined), setup)
  const counted = withSetting(withSetting(cleared, EXECUTOR_INSTANCES, executors), EXECUTOR_CORES, executorCores)
  return { ...counted, cores: undefined }
}

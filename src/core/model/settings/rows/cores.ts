// The settings from which a job's cores follow. They describe the cluster, and count only as Spark starts.
import { sparkBoolean, sparkInt, verbatim } from '../parsers'
import type { Setting } from '../setting'

const count = (key: string): Setting<number | undefined> => ({
  key,
  step: 'split',
  byDefault: undefined,
  parse: sparkInt,
})

export const MASTER: Setting<string | undefined> = {
  key: 'spark.master',
  step: 'split',
  byDefault: undefined,
  // Only the kind of cluster counts, and its address can hold a password.
  redact: (text) => text.replace(/:\/\/.*/s, '://master'),
  parse: verbatim,
}

export const EXECUTOR_INSTANCES = count('spark.executor.instances')
export const EXECUTOR_CORES = count('spark.executor.cores')
export const CORES_MAX = count('spark.cores.max')

export const TASK_CPUS: Setting<number> = { key: 'spark.task.cpus', step: 'split', byDefault: 1, parse: sparkInt }

export const DYNAMIC_ALLOCATION: Setting<boolean> = {
  key: 'spark.dynamicAllocation.enabled',
  step: 'split',
  byDefault: false,
  parse: sparkBoolean,
}

export const MIN_EXECUTORS = count('spark.dynamicAllocation.minExecutors')
export const INITIAL_EXECUTORS = count('spark.dynamicAllocation.initialExecutors')

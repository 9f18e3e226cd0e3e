// SchedulerBackend.defaultParallelism, and the cores that it counts once all executors have registered.
import type { Conf } from '../model/settings/conf'
import { MAX_INT, badSetting, sparkInt } from '../model/settings/parsers'
import {
  CORES_MAX,
  DYNAMIC_ALLOCATION,
  EXECUTOR_CORES,
  EXECUTOR_INSTANCES,
  INITIAL_EXECUTORS,
  MASTER,
  MIN_EXECUTORS,
  TASK_CPUS,
} from '../model/settings/rows/cores'
import { PARALLELISM } from '../model/settings/rows/splitting'

/** Why the settings do not fix the number of cores. */
export type CoresGap = 'unset' | 'machine' | 'dynamicAllocation' | 'executors' | 'workers'

export interface Cores {
  count: number
  /** Absent where only the total is known. */
  executorCores?: number
  /** On a cluster the parallelism is 2 even with fewer cores. */
  minParallelism: 1 | 2
  /** Present where `count` is assumed. */
  gap?: CoresGap
}

const ASSUMED_CORES = 2
const DEFAULT_EXECUTORS = 2
const LOCAL = /^local(?:\[(\d+|\*)(\s*,\s*\d+)?\])?$/
const LOCAL_CLUSTER = /^local-cluster\[\s*(\d+)\s*,\s*(\d+)\s*,\s*\d+\s*\]$/

const refusal = (message: string): Error => badSetting(MASTER, 'SparkException', message)

function localCores(conf: Conf, threads = '1', maxFailures?: string): Cores {
  if (threads === '*') return { count: ASSUMED_CORES, executorCores: ASSUMED_CORES, minParallelism: 1, gap: 'machine' }
  const [count, cpus] = [sparkInt(threads, MASTER), conf.get(TASK_CPUS)]
  if (count < cpus && conf.release !== '2.4' && (count > 0 || maxFailures)) {
    throw refusal(`The number of cores per executor (=${count}) has to be >= the number of cpus per task = ${cpus}.`)
  }
  if (count === 0) throw refusal('Asked to run locally with 0 threads')
  return { count, executorCores: count, minParallelism: 1 }
}

/** A job without a core plans, but runs no task until it gets one. */
function onCluster(count: number, executorCores: number | undefined, gap: CoresGap | undefined): Cores {
  if (count >= 1) return { count: Math.min(count, MAX_INT), executorCores, minParallelism: 2, gap }
  return { count: executorCores ?? ASSUMED_CORES, executorCores, minParallelism: 2, gap: gap ?? 'executors' }
}

/** The scenario's own `cores`, or else those that its settings ask for. */
export function coresOf(conf: Conf): Cores {
  const { cores } = conf.setup
  if (cores !== undefined) return { count: cores, minParallelism: 1 }
  const master = conf.get(MASTER)
  const local = LOCAL.exec(master ?? '')
  if (local) return localCores(conf, local[1], local[2])
  // Any other unknown master may be a cluster manager of its own, which is taken to work as YARN does.
  if (master?.trim().startsWith('local') && !LOCAL_CLUSTER.test(master))
    throw refusal(`Could not parse Master URL: '${master}'`)

  const [instances, given, max] = [EXECUTOR_INSTANCES, EXECUTOR_CORES, CORES_MAX].map((row) => conf.get(row))
  const each = given === undefined ? undefined : Math.max(given, 1)
  const inWholeExecutors = (count: number): number => count - (count % (each ?? 1))
  // These masters hand out cores up to a maximum, and take no number of executors.
  const isStandalone =
    master === undefined ? instances === undefined && max !== undefined : /^(spark:|mesos:|local-cluster)/.test(master)
  if (conf.get(DYNAMIC_ALLOCATION)) {
    const initial = Math.max(instances ?? 0, conf.get(MIN_EXECUTORS) ?? 0, conf.get(INITIAL_EXECUTORS) ?? 0)
    const cap = isStandalone && max !== undefined ? inWholeExecutors(max) : MAX_INT
    return onCluster(Math.min(initial * (each ?? 1), cap), each, 'dynamicAllocation')
  }
  const [, workers, workerCores] = LOCAL_CLUSTER.exec(master ?? '')?.map(Number) ?? []
  if (workers !== undefined) {
    const count = Math.min(workers * inWholeExecutors(workerCores), inWholeExecutors(max ?? MAX_INT))
    // How many executors share a worker also depends on its memory.
    return onCluster(count, each, each && workerCores >= 2 * each ? 'workers' : undefined)
  }
  if (isStandalone) return onCluster(inWholeExecutors(max ?? 0), each, max === undefined ? 'workers' : undefined)
  if ((master ?? instances ?? each) === undefined) return { count: ASSUMED_CORES, minParallelism: 1, gap: 'unset' }
  const isWhole = instances !== undefined && each !== undefined
  return onCluster((instances ?? DEFAULT_EXECUTORS) * (each ?? 1), each ?? 1, isWhole ? undefined : 'executors')
}

export function parallelismOf(conf: Conf): number {
  const given = conf.get(PARALLELISM)
  if (given !== undefined) return given
  const { count, minParallelism } = coresOf(conf)
  return Math.max(count, minParallelism)
}

export function minPartitionsOf(conf: Conf): number {
  return conf.setup.read.minPartitions ?? Math.min(parallelismOf(conf), 2)
}

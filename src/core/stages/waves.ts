// A model of how a job's tasks use its cores. It is not Spark's scheduler: time is bytes, and no task waits for a host.
import type { Job } from '../model/job'
import { checkLimit } from '../model/limits'
import type { Conf } from '../model/settings/conf'
import { TASK_CPUS } from '../model/settings/rows/cores'
import { blockSizesOf } from '../splits/block-size'
import type { Input } from '../splits/input'
import { coresOf } from '../splits/parallelism'
import { CLUSTER_LIMITS } from '../cluster/limits'
import { listedReplicasOf } from '../cluster/listed-replicas'
import { parseLocation } from '../cluster/location'
import { hostsOfCluster } from '../splits/placement'
import { rackOf, sharesOf } from '../cluster/replicas'
import type { Stage } from './stage'

export interface Waves {
  waveCount: number
  /** Cores that get no task in the last wave. */
  idleCores: number
}

/** Where tasks run: one for each core, or for each `spark.task.cpus` of an executor's cores. */
export interface Slots {
  count: number
  perExecutor: number
  taskCpus: number
}

export function slotsOf(conf: Conf): Slots {
  const { count, executorCores } = coresOf(conf)
  const taskCpus = Math.max(1, Math.min(conf.get(TASK_CPUS), executorCores ?? count))
  // Where only the total is known, each executor runs one task.
  const each = executorCores ?? taskCpus
  const perExecutor = Math.floor(each / taskCpus)
  return { count: Math.floor(count / each) * perExecutor, perExecutor, taskCpus }
}

/** A wave is one task for each slot. */
export function wavesOf(partitionCount: number, cores: number): Waves {
  const waveCount = Math.ceil(partitionCount / cores)
  return { waveCount, idleCores: waveCount * cores - partitionCount }
}

/** Tasks are laid out this many at a time at most, so that a billion cost no more than these. */
export const MAX_LAID_OUT_TASKS = 4096

const SPLITS_PER_PACE = 256

export interface Task {
  partition: number
  core: number
  /** In bytes, as is its length: a core reads one byte in each unit of time. */
  start: number
  bytes: number
  localBytes: number
  /** How near its core is to the hosts that it prefers. */
  placed: 'cached' | 'host' | 'rack' | 'anywhere' | 'noPreference'
}

/** Some whole waves, laid out as if they were a job of their own. */
export interface WaveLayout {
  firstWave: number
  /** The host of each core that these waves can use. */
  coreHosts: string[]
  /** In the order in which they start. */
  tasks: Task[]
  end: number
}

/** The hosts that the files name, and the cluster's where it places any file or nothing else is known. */
export function hostsOf(input: Input, conf: Conf): string[] {
  const { hosts, hasUnlisted } = listedReplicasOf(input)
  const { cluster } = conf.setup
  const placed = cluster && (hasUnlisted || hosts.length === 0) ? hostsOfCluster(cluster) : []
  const { compare } = new Intl.Collator('en', { numeric: true })
  const all = [...new Set([...hosts, ...placed])].sort(
    (a, b) => compare(rackOf(a, conf), rackOf(b, conf)) || compare(a, b),
  )
  return all.length > 0 ? all : ['localhost']
}

/** Waiting partitions by the places they prefer. Each list is in reverse, so that its next partition is its last. */
class Waiting {
  private readonly byPlace = new Map<string, number[]>()
  private readonly started = new Set<number>()

  /** Add the partitions from the last to the first. */
  add(partition: number, places: string[]): void {
    for (const place of places) {
      if (!this.byPlace.has(place)) this.byPlace.set(place, [])
      this.byPlace.get(place)!.push(partition)
    }
  }

  take(place: string): number | undefined {
    const partitions = this.byPlace.get(place) ?? []
    let partition = partitions.pop()
    while (partition !== undefined && this.started.has(partition)) partition = partitions.pop()
    if (partition !== undefined) this.started.add(partition)
    return partition
  }
}

/** Spark's order of choice for a free core. */
const LEVELS = ['cached', 'host', 'noPreference', 'rack', 'anywhere'] as const

function placeOf(level: Task['placed'], host: string, conf: Conf): string {
  if (level === 'rack') return `rack ${rackOf(host, conf)}`
  return level === 'cached' || level === 'host' ? `${level} ${host}` : level
}

function placesOf(locations: string[], conf: Conf): string[] {
  if (locations.length === 0) return ['noPreference']
  return locations.flatMap((location) => {
    const { host, isCached } = parseLocation(location)
    const levels = [isCached ? 'cached' : 'host', 'rack', 'anywhere'] as const
    return levels.map((level) => placeOf(level, host, conf))
  })
}

async function bytesOf(stage: Stage, partition: number, host: string, conf: Conf, job: Job): Promise<[number, number]> {
  const blockSizeOf = blockSizesOf(stage.input, conf)
  let [bytes, localBytes, count] = [0, 0, 0]
  for (const split of stage.splitsOf(partition)) {
    if (count++ % SPLITS_PER_PACE === 0) await job.pace()
    bytes += split.length
    // Spark needs a local path to be there on every host.
    if (split.file.scheme === 'file') localBytes += split.length
    else {
      for (const share of sharesOf(split, blockSizeOf(split.fileIndex), conf)) {
        if (share.hosts.includes(host)) localBytes += share.bytes
      }
    }
  }
  return [bytes, localBytes]
}

export function wavesPerLayout(cores: number): number {
  return Math.max(1, Math.floor(MAX_LAID_OUT_TASKS / cores))
}

/** Lays out the waves around one wave. Executors are dealt to the hosts in turn, and a free core takes its nearest task. */
export async function layOutWaves(stage: Stage, wave: number, conf: Conf, job: Job): Promise<WaveLayout> {
  const { count: cores, perExecutor } = slotsOf(conf)
  const firstWave = wave - (wave % wavesPerLayout(cores))
  const first = firstWave * cores
  const count = Math.min(stage.partitionCount - first, wavesPerLayout(cores) * cores, MAX_LAID_OUT_TASKS)
  const hosts = hostsOf(stage.input, conf)
  const coreHosts = Array.from(
    { length: Math.min(cores, MAX_LAID_OUT_TASKS) },
    (_, core) => hosts[Math.floor(core / perExecutor) % hosts.length],
  )

  let pieceCount = 0
  for (let partition = first; partition < first + count; partition++) pieceCount += stage.splitCountOf(partition)
  checkLimit(CLUSTER_LIMITS.pieces, pieceCount)

  const waiting = new Waiting()
  for (let partition = first + count - 1; partition >= first; partition--) {
    waiting.add(partition, placesOf(stage.taskLocations(partition), conf))
    await job.pace()
  }

  const tasks: Task[] = []
  const freeAt = coreHosts.map(() => 0)
  while (tasks.length < count) {
    const start = Math.min(...freeAt)
    const free = new Set([...freeAt.keys()].filter((core) => freeAt[core] === start))
    // Every free core gets its chance at a near task before any takes a far one.
    for (const placed of LEVELS) {
      for (const core of free) {
        const partition = waiting.take(placeOf(placed, coreHosts[core], conf))
        if (partition === undefined) continue
        const [bytes, localBytes] = await bytesOf(stage, partition, coreHosts[core], conf, job)
        tasks.push({ partition, core, start, bytes, localBytes, placed })
        freeAt[core] += bytes
        free.delete(core)
      }
    }
  }
  return { firstWave, coreHosts, tasks, end: Math.max(...freeAt) }
}

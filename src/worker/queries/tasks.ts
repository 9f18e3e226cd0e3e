import { listedReplicasOf } from '../../core/cluster/listed-replicas'
import { taskLocations } from '../../core/readers/preferred-locations'
import { blocksOfSplit, cachedHostsOfBlock, hasReplicas, hostsOfBlock, rackOf } from '../../core/cluster/replicas'
import {
  MAX_LAID_OUT_TASKS,
  hostsOf,
  layOutWaves,
  slotsOf,
  wavesOf,
  wavesPerLayout,
  type WaveLayout,
  type Task,
  type Waves,
} from '../../core/stages/waves'
import type { Stage } from '../../core/stages/stage'
import { planStages, taskOf } from '../../core/stages/stages'
import type { StageModel } from '../../core/stages/step-stage'
import { storeFor } from '../../core/fs/stores'
import type { Job } from '../../core/model/job'
import { blockSizesOf } from '../../core/splits/block-size'
import type { Conf } from '../../core/model/settings/conf'
import type { Session } from '../session'

/** With more hosts than this, no screen has a column for each. */
const MAX_HOST_COLUMNS = 24

export interface Host {
  host: string
  rack: string
}

export interface Placement {
  partition: number
  locations: string[]
  path: string
  scheme: string
  /** Where the replicas of the split's file come from. */
  replicas: 'listed' | 'cluster' | 'unknown' | 'none'
  blockCount: number
  /** The blocks that the split touches. */
  first: number
  end: number
  /** Splits of the files on either side. */
  previousFile?: number
  nextFile?: number
  hostCount: number
  listedHostCount: number
  hosts?: Host[]
}

/** Where a split lies, and which hosts its partition prefers. */
export function placement(session: Session, selected: number): Placement | undefined {
  const { conf, input, plan } = session.current
  const { splits, packing } = plan
  if (packing.partitionCount === 0) return undefined
  const split = splits.nearest(selected)
  const { file, fileIndex } = split
  const blockSize = blockSizesOf(input, conf)(fileIndex)
  const partition = packing.partitionOf(split.index)
  const [before, after] = [splits.firstIn(fileIndex) - 1, splits.firstIn(fileIndex + 1)]
  const hosts = hostsOf(input, conf)
  return {
    partition,
    locations: taskLocations(plan, partition, conf),
    path: file.path,
    scheme: file.scheme,
    replicas: !hasReplicas(file) ? 'none' : file.node.blocks ? 'listed' : conf.setup.cluster ? 'cluster' : 'unknown',
    blockCount: Math.ceil(file.node.size / blockSize),
    ...blocksOfSplit(split, blockSize),
    previousFile: before >= 0 ? splits.firstIn(splits.at(before).fileIndex) : undefined,
    nextFile: after < splits.count ? after : undefined,
    hostCount: hosts.length,
    listedHostCount: listedReplicasOf(input).hosts.length,
    hosts: hosts.length <= MAX_HOST_COLUMNS ? hosts.map((host) => ({ host, rack: rackOf(host, conf) })) : undefined,
  }
}

export interface BlockRow {
  block: number
  start: number
  length: number
  /** The split, and its partition, that holds the block's first byte. */
  split: number
  partition: number
  /** `fixed`: the listing says that the replica is cached, so the user cannot change it. */
  replicas: Array<Host & { cached: boolean | 'fixed' }>
}

/** Some blocks of the file that holds a split. */
export function blocks(session: Session, args: { split: number; first: number; count: number }): BlockRow[] {
  const { conf, input, plan } = session.current
  const { splits, packing } = plan
  if (splits.count === 0) return []
  const { file, fileIndex } = splits.nearest(args.split)
  const blockSize = blockSizesOf(input, conf)(fileIndex)
  const length = Math.min(args.count, Math.ceil(file.node.size / blockSize) - args.first)
  return Array.from({ length }, (_, nth): BlockRow => {
    const block = args.first + nth
    const start = block * blockSize
    const split = splits.indexAt(fileIndex, start)
    const cached = cachedHostsOfBlock(file, block, conf)
    const replicas = [...new Set(hostsOfBlock(file, block, conf))].map((host): BlockRow['replicas'][number] => ({
      host,
      rack: rackOf(host, conf),
      cached: file.node.blocks?.[block]?.cachedHosts?.includes(host) ? 'fixed' : cached.includes(host),
    }))
    const partition = packing.partitionOf(split)
    return { block, start, length: Math.min(blockSize, file.node.size - start), split, partition, replicas }
  })
}

const latestLayouts = new WeakMap<Stage, WaveLayout>()

async function layoutAround(stage: Stage, conf: Conf, wave: number, job: Job): Promise<WaveLayout> {
  const known = latestLayouts.get(stage)
  if (known && wave >= known.firstWave && wave < known.firstWave + wavesPerLayout(slotsOf(conf).count)) return known
  const layout = await layOutWaves(stage, wave, conf, job)
  latestLayouts.set(stage, layout)
  return layout
}

export interface ShownTask extends Task {
  split: number
}

export interface WavePage extends Waves {
  /** The tasks that read the files. */
  partitionCount: number
  /** More than that where a coalesce has narrowed the read. */
  readPartitionCount: number
  /** The tasks of each stage that follows a shuffle. */
  shuffles: number[]
  /** Present where another run's coalesce may join other partitions. */
  model?: StageModel
  /** How many tasks run at once. Each takes `taskCpus` real cores. */
  cores: number
  taskCpus: number
  perExecutor: number
  /** Whether executors run on hosts that hold blocks. Otherwise no host has a name. */
  hasHosts: boolean
  firstWave: number
  endWave: number
  /** The times that these waves cover, and every task that runs in them. */
  from: number
  to: number
  tasks: ShownTask[]
  coreHosts: string[]
  selected?: Task & { wave: number }
  /** The first splits of the partitions on either side of the selected one. */
  neighbours: [number, number]
  /** Of all the waves that were laid out with these. In a small job that is the whole job. */
  totals: { taskCount: number; bytes: number; localBytes: number; idleShare: number }
}

/** Up to `count` waves: those around `wave`, or else around the task of the selected split. */
export async function waves(
  session: Session,
  args: { split: number; wave?: number; count: number },
  job: Job,
): Promise<WavePage | undefined> {
  const snapshot = session.current
  const { splits, packing } = snapshot.plan
  const stages = await planStages(snapshot.plan, snapshot.conf, job)
  const { mapSide, steps } = stages
  const { partitionCount } = mapSide
  const { count: cores, perExecutor, taskCpus } = slotsOf(snapshot.conf)
  if (packing.partitionCount === 0) return undefined
  const whole = wavesOf(partitionCount, cores)
  const partition = taskOf(stages, packing.partitionOf(splits.nearest(args.split).index))
  const asked = Math.min(args.wave ?? Math.floor(partition / cores), whole.waveCount - 1)
  const { tasks, coreHosts, end, firstWave: base } = await layoutAround(mapSide, snapshot.conf, asked, job)

  const rank = tasks.findIndex((task) => task.partition === partition)
  const selected = rank < 0 ? undefined : { ...tasks[rank], wave: base + Math.floor(rank / cores) }
  const within = (args.wave === undefined && selected ? selected.wave : asked) - base
  const skipped = within - (within % args.count)
  const page = tasks.slice(skipped * cores, (skipped + args.count) * cores)
  const [from, to] = [page[0].start, Math.max(...page.map(({ start, bytes }) => start + bytes))]
  const sum = (field: 'bytes' | 'localBytes'): number => tasks.reduce((total, task) => total + task[field], 0)
  const countedCores = partitionCount > MAX_LAID_OUT_TASKS ? coreHosts.length : cores
  function firstSplitOf(at: number): number {
    const [first] = mapSide.splitsOf(Math.max(0, Math.min(at, partitionCount - 1)))
    return first.index
  }
  const shuffled = steps.slice(steps.findIndex((step) => step === mapSide) + 1)
  return {
    ...whole,
    partitionCount,
    readPartitionCount: packing.partitionCount,
    shuffles: shuffled.filter((_, nth) => shuffled[nth + 1]?.kind !== 'coalesce').map((step) => step.partitionCount),
    model: steps.find((step) => step.model && !shuffled.includes(step))?.model,
    cores,
    taskCpus,
    perExecutor,
    hasHosts: snapshot.input.schemes.some((scheme) => storeFor(scheme).hasReplicas),
    firstWave: base + skipped,
    endWave: base + skipped + Math.ceil(page.length / cores),
    from,
    to,
    tasks: tasks
      .filter(({ start, bytes }) => start <= to && start + bytes >= from)
      .map((task) => ({ ...task, split: firstSplitOf(task.partition) })),
    coreHosts,
    selected,
    neighbours: [firstSplitOf(partition - 1), firstSplitOf(partition + 1)],
    totals: {
      taskCount: tasks.length,
      bytes: sum('bytes'),
      localBytes: sum('localBytes'),
      idleShare: end > 0 ? 1 - sum('bytes') / (countedCores * end) : 0,
    },
  }
}

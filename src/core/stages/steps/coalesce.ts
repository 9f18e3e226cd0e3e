import { listedReplicasOf } from '../../cluster/listed-replicas'
import { parseLocation } from '../../cluster/location'
import type { Span } from '../../model/bytes/source'
import type { Job } from '../../model/job'
import type { Conf } from '../../model/settings/conf'
import { detailsOf } from '../../readers/details'
import type { Plan } from '../../splits/plan'
import type { Stage } from '../stage'
import type { CoalesceStage, Unplaced } from '../step-stage'
import { coalesceByHost, joinNeighbours, type Coalesced } from './coalescer'

const PARTITIONS_PER_PACE = 256

/** `mixesSplits`: after a shuffle of single records, each parent needs all splits, and so the same ones. */
export function coalesceStage(parent: Stage, groups: Coalesced, mixesSplits: boolean): Unplaced<CoalesceStage> {
  const sourcesOf = (partition: number): Uint32Array =>
    groups.membersOf(partition).subarray(0, mixesSplits ? 1 : undefined)

  function parentSpan({ start, end }: Span): Span {
    const span = { start: parent.partitionCount, end: 0 }
    for (let partition = start; partition < end; partition++) {
      for (const member of groups.membersOf(partition)) {
        span.start = Math.min(span.start, member)
        span.end = Math.max(span.end, member + 1)
      }
    }
    return span
  }

  return {
    kind: 'coalesce',
    parent,
    partitionCount: groups.count,
    input: parent.input,
    parentsOf: groups.membersOf,
    childOf: groups.groupOf,
    *splitsOf(partition) {
      for (const source of sourcesOf(partition)) yield* parent.splitsOf(source)
    },
    splitCountOf: (partition) => sourcesOf(partition).reduce((sum, source) => sum + parent.splitCountOf(source), 0),
    taskLocations: (partition) => (groups.hostOf ? [groups.hostOf(partition)] : []),
    runsFasterInParallel: () => parent.runsFasterInParallel(),
    openRunner(job, onRead, { partitions, masksLineFeeds } = {}) {
      const runner = parent.openRunner(job, onRead, {
        partitions: partitions && parentSpan(partitions),
        masksLineFeeds,
      })
      return {
        async *run(partition, observer) {
          for (const member of groups.membersOf(partition)) yield* runner.run(member, observer)
        },
        close: () => runner.close(),
      }
    },
  }
}

/** A later stage's task prefers one host or none. */
export function coalesceStep(
  { partitionCount, taskLocations }: Stage,
  count: number,
  job: Job,
): Promise<Coalesced> | Coalesced {
  if (partitionCount === 0 || taskLocations(0).length === 0) return joinNeighbours(partitionCount, count)
  return coalesceByHost(
    Array.from({ length: partitionCount }, (_, partition) => taskLocations(partition)),
    count,
    job,
  )
}

/** `hasTiedHosts`: whether another run may join other partitions. */
export async function coalesceRead(
  plan: Plan,
  count: number,
  conf: Conf,
  job: Job,
): Promise<{ groups: Coalesced; hasTiedHosts: boolean }> {
  const { partitionCount } = plan.packing
  const { hosts, hasUnlisted } = listedReplicasOf(plan.splits.input)
  let hasTiedHosts = false
  if (hosts.length === 0 && !(hasUnlisted && conf.setup.cluster)) {
    return { groups: joinNeighbours(partitionCount, count), hasTiedHosts }
  }
  const details = detailsOf(conf)
  const hostsByParent: string[][] = []
  // A million partitions have few distinct lists of hosts, so each is kept once.
  const lists = new Map<string, string[]>()
  for (let partition = 0; partition < partitionCount; partition++) {
    if (partition % PARTITIONS_PER_PACE === 0) await job.pace()
    const locations = details.hostsOf(plan, partition, conf)
    const key = locations.join('\0')
    if (!lists.has(key))
      lists.set(
        key,
        locations.map((location) => parseLocation(location).host),
      )
    hostsByParent.push(lists.get(key)!)
    hasTiedHosts ||= !!details.hasTiedHosts?.(plan, partition, conf)
  }
  return { groups: await coalesceByHost(hostsByParent, count, job), hasTiedHosts }
}

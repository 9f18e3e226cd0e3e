import { depthOf, hostsOfCluster, rackInCluster } from '../core/splits/placement'
import { DEFAULT_RACK } from '../core/cluster/replicas'
import { javaBucket } from '../core/model/scala-map-order'
import type { Replicas } from '../core/model/scenario'
import type { Conf } from '../core/model/settings/conf'
import type { Input } from '../core/splits/input'
import { detailsOf } from '../core/readers/details'
import { bucketCountFor, type Holder as FullHolder } from '../core/readers/whole-files/holders'

/** A host or a rack. */
type Holder = Pick<FullHolder, 'name' | 'addedAs'>

/** The prefix of a name's stand-in. Absent for a name that is Splitscope's own, which stays. */
type PrefixOf = (name: string) => string | undefined

/**
 * A bucket of a java.util.HashMap for each holder, such that Hadoop still visits them in this order. Only the order
 * decides, for the buckets of the real names are a hash of those names.
 */
function bucketsFor(holders: Holder[], bucketCount: number, prefixOf: PrefixOf): number[] {
  const fixed = holders.map(({ name }) => (prefixOf(name) ? undefined : javaBucket(name, bucketCount)))
  const highest: number[] = []
  for (let at = holders.length - 1; at >= 0; at--) {
    // Two can share a bucket only in the order in which they were added.
    const next = holders[at + 1]
    highest[at] = fixed[at] ?? (next ? highest[at + 1] - (next.addedAs > holders[at].addedAs ? 0 : 1) : bucketCount - 1)
  }
  let last = -1
  return highest.map((bucket, at) => (last = fixed[at] ?? Math.min(bucket, last + 1)))
}

/** Gives out numbered names: first to `holders`, which keep their order, and then to others as they are asked for. */
function renamer(holders: Holder[], prefixOf: PrefixOf): (name: string) => string {
  const bucketCount = bucketCountFor(holders.length)
  const given = new Map<string, string>()
  const spares = new Map<string, string[][]>()
  let last = 0
  bucketsFor(holders, bucketCount, prefixOf).forEach((bucket, at) => {
    const prefix = prefixOf(holders[at].name)
    if (!prefix) return
    const spare = spares.get(prefix) ?? spares.set(prefix, []).get(prefix)!
    while (!spare[bucket]?.length) {
      const next = prefix + (++last).toString(36)
      ;(spare[javaBucket(next, bucketCount)] ??= []).push(next)
    }
    given.set(holders[at].name, spare[bucket].shift()!)
  })
  return (name) => {
    const prefix = prefixOf(name)
    if (prefix && !given.has(name)) given.set(name, prefix + (++last).toString(36))
    return given.get(name) ?? name
  }
}

interface NeutralHosts {
  hostOf(host: string): string
  blocksOf(blocks: Replicas[]): Replicas[]
  racks?: Record<string, string>
}

/** Neutral names for the hosts that the input's blocks list, and for their racks. The modelled cluster's names stay. */
export function neutralHosts(input: Input, conf: Conf): NeutralHosts {
  const { racks = {}, cluster } = conf.setup
  const modelled = cluster ? hostsOfCluster(cluster) : []
  const ownHosts = new Set(['localhost', ...modelled])
  const ownRacks = new Set([DEFAULT_RACK, ...modelled.map((host) => rackInCluster(host, cluster!))])
  const holders = detailsOf(conf).hostOrder?.(input, conf) ?? { hosts: [], racks: [] }
  const hostOf = renamer(holders.hosts, (host) => (ownHosts.has(host) ? undefined : 'host-'))
  // Hadoop refuses racks at two depths, so the depth stays.
  const rackOf = renamer(holders.racks, (rack) =>
    ownRacks.has(rack) ? undefined : `${'/zone'.repeat(Math.max(0, depthOf(rack) - 1))}/rack-`,
  )
  // Numbers go by the order of the files, since the keys of `racks` may be sorted by name.
  const listed = input.files.flatMap(({ node }) => node.blocks ?? []).flatMap(({ hosts = [] }) => hosts)
  const placed = [...new Set([...listed, ...ownHosts])].filter((host) => Object.hasOwn(racks, host))
  return {
    hostOf,
    blocksOf: (own) =>
      own.map(({ hosts, cachedHosts }) => ({
        hosts: hosts?.map(hostOf),
        cachedHosts: cachedHosts && hosts?.filter((host) => cachedHosts.includes(host)).map(hostOf),
      })),
    racks:
      placed.length > 0 ? Object.fromEntries(placed.map((host) => [hostOf(host), rackOf(racks[host])])) : undefined,
  }
}

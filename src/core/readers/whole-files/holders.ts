import { DEFAULT_RACK, hasReplicas, hostsOfBlock, rackOf } from '../../cluster/replicas'
import { javaBucket } from '../../model/scala-map-order'
import { Recent, oncePer } from '../../model/recent'
import type { Conf } from '../../model/settings/conf'
import type { Input } from '../../splits/input'

/** A host or a rack, and in the order of listing the files whose first block it holds. */
export interface Holder {
  name: string
  /** How many others Hadoop met before it. */
  addedAs: number
  files: Uint32Array
}

/** Hosts and racks come in the order in which Hadoop visits them. */
export interface Holders {
  hosts: Holder[]
  racks: Holder[]
  /** The racks of a file's first block. */
  racksOf(file: number): string[]
  /** Hadoop keeps no hosts for the default rack. */
  hostsOn(rack: string): string[]
}

const LOCALHOST = ['localhost']

/** Of a java.util.HashMap that has grown to this many keys. */
export function bucketCountFor(keyCount: number): number {
  let buckets = 16
  while (keyCount > buckets * 0.75) buckets *= 2
  return buckets
}

/** The order of a java.util.HashMap: by bucket, and within one as they were added. */
function inHashOrder(byName: Map<string, Filling>): Holder[] {
  const buckets = bucketCountFor(byName.size)
  const bucketOf = ({ name }: Holder): number => javaBucket(name, buckets)
  return Array.from(byName, ([name, { files }], addedAs) => ({ name, addedAs, files })).sort(
    (a, b) => bucketOf(a) - bucketOf(b),
  )
}

/** As a java.util.HashSet gives them back. */
export function inSetOrder(names: Iterable<string>): string[] {
  const distinct = [...new Set(names)]
  const buckets = bucketCountFor(distinct.length)
  return distinct.sort((a, b) => javaBucket(a, buckets) - javaBucket(b, buckets))
}

/** A holder's list, which is counted before it is filled. */
interface Filling {
  count: number
  files: Uint32Array
}

function fillingOf(byName: Map<string, Filling>, name: string): Filling {
  if (!byName.has(name)) byName.set(name, { count: 0, files: new Uint32Array() })
  return byName.get(name)!
}

function gather({ files }: Input, conf: Conf): Holders {
  function hostsOf(index: number): string[] {
    const file = files[index]
    if (file.node.size === 0) return []
    return hasReplicas(file) ? hostsOfBlock(file, 0, conf) : LOCALHOST
  }
  const rackOfHost = (host: string, file: number): string =>
    hasReplicas(files[file]) ? rackOf(host, conf) : DEFAULT_RACK

  const [byHost, byRack] = [new Map<string, Filling>(), new Map<string, Filling>()]
  const hostsByRack = new Map<string, Set<string>>()
  function holdersFor(hosts: string[], file: number): Filling[] {
    if (hosts.length === 0) return [fillingOf(byRack, DEFAULT_RACK)]
    const found = new Set<Filling>()
    for (const host of hosts) {
      const rack = rackOfHost(host, file)
      found.add(fillingOf(byHost, host)).add(fillingOf(byRack, rack))
      if (rack !== DEFAULT_RACK) hostsByRack.set(rack, (hostsByRack.get(rack) ?? new Set<string>()).add(host))
    }
    return [...found]
  }

  // Files on the same hosts have the same holders. A cluster hands out the same few arrays, so those are their own keys.
  const byHosts = new Map<string[] | string, Filling[]>()
  const holdersByFile = files.map(({ node }, file) => {
    const hosts = hostsOf(file)
    const key = hosts.length === 0 || (node.blocks && hosts !== LOCALHOST) ? JSON.stringify(hosts) : hosts
    let holders = byHosts.get(key)
    if (!holders) byHosts.set(key, (holders = holdersFor(hosts, file)))
    for (const holder of holders) holder.count++
    return holders
  })
  for (const holder of [...byHost.values(), ...byRack.values()]) holder.files = new Uint32Array(holder.count)
  for (let file = files.length - 1; file >= 0; file--) {
    for (const holder of holdersByFile[file]) holder.files[--holder.count] = file
  }
  return {
    hosts: inHashOrder(byHost),
    racks: inHashOrder(byRack),
    racksOf: (file) => hostsOf(file).map((host) => rackOfHost(host, file)),
    hostsOn: (rack) => inSetOrder(hostsByRack.get(rack) ?? []),
  }
}

const latestHolders = oncePer((_input: Input) => new Recent<string, Holders>(1))

/** Cached for each input, because no slider but the cluster's moves a file. */
export function holdersOf(input: Input, conf: Conf): Holders {
  const topology = JSON.stringify([conf.setup.cluster, conf.setup.racks])
  return latestHolders(input).obtain(topology, () => gather(input, conf))
}

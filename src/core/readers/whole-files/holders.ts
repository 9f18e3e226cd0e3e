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
  files: number[]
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
function inHashOrder(filesByName: Map<string, number[]>): Holder[] {
  const buckets = bucketCountFor(filesByName.size)
  const bucketOf = ({ name }: Holder): number => javaBucket(name, buckets)
  return Array.from(filesByName, ([name, files], addedAs) => ({ name, addedAs, files })).sort(
    (a, b) => bucketOf(a) - bucketOf(b),
  )
}

/** As a java.util.HashSet gives them back. */
export function inSetOrder(names: Iterable<string>): string[] {
  const distinct = [...new Set(names)]
  const buckets = bucketCountFor(distinct.length)
  return distinct.sort((a, b) => javaBucket(a, buckets) - javaBucket(b, buckets))
}

function add(filesByName: Map<string, number[]>, name: string, file: number): void {
  const files = filesByName.get(name)
  if (!files) filesByName.set(name, [file])
  else if (files[files.length - 1] !== file) files.push(file)
}

function gather({ files }: Input, conf: Conf): Holders {
  function hostsOf(index: number): string[] {
    const file = files[index]
    if (file.node.size === 0) return []
    return hasReplicas(file) ? hostsOfBlock(file, 0, conf) : LOCALHOST
  }
  const rackOfHost = (host: string, file: number): string =>
    hasReplicas(files[file]) ? rackOf(host, conf) : DEFAULT_RACK

  const byHost = new Map<string, number[]>()
  const byRack = new Map<string, number[]>()
  const hostsByRack = new Map<string, Set<string>>()
  for (let file = 0; file < files.length; file++) {
    const hosts = hostsOf(file)
    if (hosts.length === 0) add(byRack, DEFAULT_RACK, file)
    for (const host of hosts) {
      const rack = rackOfHost(host, file)
      add(byHost, host, file)
      add(byRack, rack, file)
      if (rack !== DEFAULT_RACK) hostsByRack.set(rack, (hostsByRack.get(rack) ?? new Set<string>()).add(host))
    }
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

import type { ReactNode } from 'react'
import { parseLocation } from '../../core/cluster/location'
import type { ReadApi } from '../../core/model/scenario'
import { formatCount } from '../../core/model/sizes'
import type { Placement } from '../../worker/queries/tasks'
import { PartitionTag } from '../shared/PartitionTag'
import { visible } from '../shared/text'

const MOST_NAMED_HOSTS = 12

function ruleWords({ replicas, scheme, first, end, locations }: Placement, api: ReadApi): string {
  if (replicas === 'notHdfs' && locations.length === 0) {
    const store = scheme === 'file' ? 'A local filesystem' : `The ${scheme} store`
    return `${store} reports every block on localhost, which Spark takes for no preference. Only HDFS has replicas.`
  }
  if (replicas === 'unknown')
    return 'Nothing says where its blocks are. Tick “Place replicas”, or import an fsck listing.'
  if (api === 'dataFrame') {
    return 'Each piece counts for the hosts of the block that holds most of it, and the three hosts with the most bytes win. The cache does not count.'
  }
  if (api === 'wholeTextFiles') {
    return 'Files are grouped by the hosts of their first blocks. A group prefers its host, or else the hosts of its racks.'
  }
  if (end <= first) return 'An empty file has no blocks.'
  if (end === first + 1) return `Its split lies within block ${formatCount(first)}.`
  const span = `Its split spans blocks ${formatCount(first)} to ${formatCount(end - 1)}`
  if (api === 'newAPIHadoopFile') return `${span}, but only the first of them counts.`
  return `${span}, so Hadoop ranks the racks by the bytes they hold, then each rack’s hosts. It breaks a tie at random, and the cache does not count.`
}

/** Which hosts the selected partition prefers, and by what rule. */
export function Preference({ placement, api }: { placement: Placement; api: ReadApi }): ReactNode {
  const { partition, locations } = placement
  const named = locations.slice(0, MOST_NAMED_HOSTS).map(parseLocation)
  const more = locations.length - named.length
  return (
    <p className="preference">
      <PartitionTag partition={partition} capital /> prefers{' '}
      <b>
        {named.map(({ host, isCached }) => visible(host) + (isCached ? ' (cached)' : '')).join(', ') || 'no host'}
        {more > 0 && ` and ${formatCount(more)} more`}
      </b>
      . <span className="muted">{ruleWords(placement, api)}</span>
    </p>
  )
}

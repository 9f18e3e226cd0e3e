import { EXAMPLE } from '../../example/example'
import type { CachedReplica, Cluster } from '../../core/model/scenario'
import { updateSetup } from '../../state/scenario/scenario'

const DEFAULT_CLUSTER = EXAMPLE.cluster!

/** Changes the cluster, or makes one. */
export function setCluster(change: Partial<Cluster>): void {
  updateSetup((setup) => ({ ...setup, cluster: { ...(setup.cluster ?? DEFAULT_CLUSTER), ...change } }))
}

export function markCached(replica: CachedReplica, isCached: boolean): void {
  updateSetup((setup) => {
    const { cached = [], ...cluster } = setup.cluster ?? DEFAULT_CLUSTER
    const others = cached.filter(
      ({ path, block, host }) => path !== replica.path || block !== replica.block || host !== replica.host,
    )
    const marks = isCached ? [...others, replica] : others
    return { ...setup, cluster: marks.length > 0 ? { ...cluster, cached: marks } : cluster }
  })
}

import { EXAMPLE } from '../../example/example'
import type { CachedReplica, Cluster, Setup } from '../../core/model/scenario'
import { updateSetup } from '../../state/scenario/scenario'

const DEFAULT_CLUSTER = EXAMPLE.cluster!

function withCluster(setup: Setup, change: (cluster: Cluster) => Cluster): Setup {
  return {
    ...setup,
    cluster: change(setup.cluster ?? setup.disabledCluster ?? DEFAULT_CLUSTER),
    disabledCluster: undefined,
  }
}

/** Changes the cluster, or makes one. */
export function setCluster(change: Partial<Cluster>): void {
  updateSetup((setup) => withCluster(setup, (cluster) => ({ ...cluster, ...change })))
}

export function placeReplicas(isOn: boolean): void {
  if (isOn) setCluster({})
  else updateSetup((setup) => ({ ...setup, cluster: undefined, disabledCluster: setup.cluster }))
}

export function markCached(replica: CachedReplica, isCached: boolean): void {
  updateSetup((setup) =>
    withCluster(setup, ({ cached = [], ...cluster }) => {
      const others = cached.filter(
        ({ path, block, host }) => path !== replica.path || block !== replica.block || host !== replica.host,
      )
      const marks = isCached ? [...others, replica] : others
      return marks.length > 0 ? { ...cluster, cached: marks } : cluster
    }),
  )
}

import { plural, t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { CLUSTER_MAX } from '../../core/model/scenario'
import { useScenario } from '../../state/scenario/scenario'
import type { Placement } from '../../worker/queries/tasks'
import { Card } from '../shared/Card'
import { placeReplicas, setCluster } from './cluster-setup'
import { CountField } from './CountField'

const clusterFields = () =>
  [
    ['racks', t`Racks`],
    ['hostsPerRack', t`Hosts per rack`],
    ['replication', t`Replication`],
  ] as const

/** The hosts that store the blocks. */
export function ClusterCard({ placement }: { placement?: Placement }): ReactNode {
  const cluster = useScenario(({ setup }) => setup.cluster)
  const hostCount = cluster ? cluster.racks * cluster.hostsPerRack : 0
  // A listing's own hosts take the place of the model's.
  const listedCount = placement?.hostCount ?? 0
  const isListed = placement?.replicas === 'listed' && placement.listedHostCount === placement.hostCount
  return (
    <Card
      title={t`Storage cluster`}
      note={
        isListed
          ? plural(listedCount, { one: '# host, as listed', other: '# hosts, as listed' })
          : cluster && t`a model of HDFS`
      }
      actions={
        !isListed && (
          <label className="check">
            <input type="checkbox" checked={!!cluster} onChange={() => placeReplicas(!cluster)} />
            {t`Place replicas`}
          </label>
        )
      }
    >
      {cluster && !isListed && (
        <div className="cluster-fields">
          {clusterFields().map(([field, label]) => (
            <CountField
              key={field}
              label={label}
              value={cluster[field]}
              max={CLUSTER_MAX[field]}
              onValue={(value) => setCluster({ [field]: value })}
            />
          ))}
        </div>
      )}
      {isListed && <p className="small muted">{t`The listing says which hosts hold each block.`}</p>}
      {!cluster && !isListed && <p className="small muted">{t`No host is known to hold a block.`}</p>}
      {cluster && !isListed && cluster.replication > hostCount && (
        <p className="small muted">
          {plural(hostCount, {
            one: 'A host holds a block only once, so each block has # replica.',
            other: 'A host holds a block only once, so each block has # replicas.',
          })}
        </p>
      )}
    </Card>
  )
}

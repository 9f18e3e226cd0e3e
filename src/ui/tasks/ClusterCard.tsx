import type { ReactNode } from 'react'
import { CLUSTER_MAX } from '../../core/model/scenario'
import { formatCount, parseCount, plural } from '../../core/model/sizes'
import { updateSetup, useScenario } from '../../state/scenario/scenario'
import type { Placement } from '../../worker/queries/tasks'
import { Card } from '../shared/Card'
import { ValueBox } from '../shared/ValueBox'
import { setCluster } from './cluster-setup'

const FIELDS = [
  ['racks', 'Racks'],
  ['hostsPerRack', 'Hosts per rack'],
  ['replication', 'Replication'],
] as const

interface CountFieldProps {
  label: string
  value: number
  most?: number
  onValue(value: number): void
}

function CountField({ label, value, most, onValue }: CountFieldProps): ReactNode {
  return (
    <label className="field cluster-field">
      <span className="small muted">{label}</span>
      <ValueBox
        aria-label={label}
        inputMode="numeric"
        shown={formatCount(value)}
        parse={(text) => parseCount(text, 1, most)}
        onValue={onValue}
      />
    </label>
  )
}

export function ClusterCard({ placement }: { placement?: Placement }): ReactNode {
  const { cluster, cores } = useScenario(({ setup }) => setup)
  const hostCount = cluster ? cluster.racks * cluster.hostsPerRack : 0
  // A listing's own hosts take the place of the model's.
  const isListed = placement?.replicas === 'listed' && placement.listedHostCount === placement.hostCount
  return (
    <Card
      title="Cluster"
      note={
        isListed ? `${plural(placement.hostCount, 'host')}, as listed` : cluster && 'a model, by HDFS’s default policy'
      }
      actions={
        !isListed && (
          <label className="check">
            <input
              type="checkbox"
              checked={!!cluster}
              onChange={() => (cluster ? updateSetup((setup) => ({ ...setup, cluster: undefined })) : setCluster({}))}
            />
            Place replicas
          </label>
        )
      }
    >
      <div className="cluster-fields">
        <CountField
          label="Cores"
          value={cores}
          onValue={(value) => updateSetup((setup) => ({ ...setup, cores: value }))}
        />
        {cluster &&
          !isListed &&
          FIELDS.map(([field, label]) => (
            <CountField
              key={field}
              label={label}
              value={cluster[field]}
              most={CLUSTER_MAX[field]}
              onValue={(value) => setCluster({ [field]: value })}
            />
          ))}
      </div>
      {cluster && !isListed && cluster.replication > hostCount && (
        <p className="small muted">A host holds a block only once, so each block has {plural(hostCount, 'replica')}.</p>
      )}
    </Card>
  )
}

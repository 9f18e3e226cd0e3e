import { plural, t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { CLUSTER_MAX } from '../../core/model/scenario'
import { formatCount, parseCount } from '../../core/model/sizes'
import { updateSetup, useScenario } from '../../state/scenario/scenario'
import type { Placement } from '../../worker/queries/tasks'
import { Card } from '../shared/Card'
import { ValueBox } from '../shared/ValueBox'
import { setCluster } from './cluster-setup'

const clusterFields = () =>
  [
    ['racks', t`Racks`],
    ['hostsPerRack', t`Hosts per rack`],
    ['replication', t`Replication`],
  ] as const

interface CountFieldProps {
  label: string
  value: number
  max?: number
  onValue(value: number): void
}

function CountField({ label, value, max, onValue }: CountFieldProps): ReactNode {
  return (
    <label className="field cluster-field">
      <span className="small muted">{label}</span>
      <ValueBox
        aria-label={label}
        inputMode="numeric"
        shown={formatCount(value)}
        parse={(text) => parseCount(text, 1, max)}
        onValue={onValue}
      />
    </label>
  )
}

export function ClusterCard({ placement }: { placement?: Placement }): ReactNode {
  const { cluster, cores } = useScenario(({ setup }) => setup)
  const hostCount = cluster ? cluster.racks * cluster.hostsPerRack : 0
  // A listing's own hosts take the place of the model's.
  const listedCount = placement?.hostCount ?? 0
  const isListed = placement?.replicas === 'listed' && placement.listedHostCount === placement.hostCount
  return (
    <Card
      title={t`Cluster`}
      note={
        isListed
          ? plural(listedCount, { one: '# host, as listed', other: '# hosts, as listed' })
          : cluster && t`a model of HDFS’s default placement policy`
      }
      actions={
        !isListed && (
          <label className="check">
            <input
              type="checkbox"
              checked={!!cluster}
              onChange={() => (cluster ? updateSetup((setup) => ({ ...setup, cluster: undefined })) : setCluster({}))}
            />
            {t`Place replicas`}
          </label>
        )
      }
    >
      <div className="cluster-fields">
        <CountField
          label={t`Cores`}
          value={cores}
          onValue={(value) => updateSetup((setup) => ({ ...setup, cores: value }))}
        />
        {cluster &&
          !isListed &&
          clusterFields().map(([field, label]) => (
            <CountField
              key={field}
              label={label}
              value={cluster[field]}
              max={CLUSTER_MAX[field]}
              onValue={(value) => setCluster({ [field]: value })}
            />
          ))}
      </div>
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

import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { storeFor } from '../../core/fs/stores'
import { useResults } from '../../state/queries/results'
import { useQuery } from '../../state/queries/use-query'
import { useView } from '../../state/view/view'
import { Card } from '../shared/Card'
import { Problem } from '../shared/Problem'
import { BlocksCard } from './BlocksCard'
import { ClusterCard } from './ClusterCard'
import { ExecutorsCard } from './ExecutorsCard'
import './tasks.css'
import { WavesCard } from './WavesCard'

export function TasksTab(): ReactNode {
  const partitionCount = useResults(({ overview }) => overview?.partitionCount)
  const hasReplicas = useResults(({ lastOverview }) =>
    lastOverview?.schemes.some((scheme) => storeFor(scheme).hasReplicas),
  )
  const split = useView((view) => view.split)
  const { answer: placement, failure } = useQuery('tasks.placement', partitionCount ? split : undefined)
  return (
    <>
      <div className="task-setup">
        <ExecutorsCard />
        {hasReplicas && <ClusterCard placement={placement} />}
      </div>
      {failure && <Problem failure={failure} />}
      {partitionCount === 0 && (
        <Card title={t`Waves`}>
          <p>{t`There are no partitions, so Spark runs no task.`}</p>
        </Card>
      )}
      {placement && (
        <>
          <BlocksCard placement={placement} />
          <WavesCard />
        </>
      )}
    </>
  )
}

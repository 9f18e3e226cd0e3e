import type { ReactNode } from 'react'
import type { ReadApi } from '../../core/model/scenario'
import { useResults } from '../../state/queries/results'
import { useScenario } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import { useView } from '../../state/view/view'
import { Card } from '../shared/Card'
import { Problem } from '../shared/Problem'
import { Trail } from '../shared/Trail'
import { BlocksCard } from './BlocksCard'
import { ClusterCard } from './ClusterCard'
import './tasks.css'
import { WavesCard } from './WavesCard'

/** Who chooses a split's hosts, and who hands them to the scheduler. */
const CALLS: Record<ReadApi, [string, string]> = {
  textFile: ['mapred.FileInputFormat.getSplitHosts', 'HadoopRDD.getPreferredLocations'],
  newAPIHadoopFile: ['FileInputFormat.getBlockIndex', 'NewHadoopRDD.getPreferredLocations'],
  dataFrame: ['PartitionedFileUtil.getBlockHosts', 'FileScanRDD.getPreferredLocations'],
  wholeTextFiles: ['CombineFileInputFormat.createSplits', 'NewHadoopRDD.getPreferredLocations'],
}

export function TasksTab(): ReactNode {
  const partitionCount = useResults(({ overview }) => overview?.partitionCount)
  const api = useScenario(({ setup }) => setup.read.api)
  const split = useView((view) => view.split)
  const { answer: placement, failure } = useQuery('tasks.placement', partitionCount ? split : undefined)
  return (
    <>
      <ClusterCard placement={placement} />
      {failure && <Problem failure={failure} />}
      {partitionCount === 0 && (
        <Card title="Waves">
          <p>There are no partitions, so Spark runs no task.</p>
        </Card>
      )}
      {placement && (
        <>
          <BlocksCard placement={placement} api={api} />
          <WavesCard />
          <Trail
            steps={[
              { call: 'FileSystem.getFileBlockLocations', value: placement.path },
              {
                call: CALLS[api][0],
                value: `blocks ${placement.first} to ${Math.max(placement.first, placement.end - 1)}`,
              },
              { call: `${CALLS[api][1]}(${placement.partition})`, value: `Seq(${placement.locations.join(', ')})` },
              {
                call: 'TaskSetManager.resourceOffer',
                value: 'gives a free core its task; the waves are a model of it',
              },
            ]}
          />
        </>
      )}
    </>
  )
}

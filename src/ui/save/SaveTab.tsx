import { plural, t } from '@lingui/core/macro'
import { Fragment, type ReactNode } from 'react'
import { HDFS } from '../../core/fs/namespace'
import type { SaveCall } from '../../core/model/scenario'
import { saveObstacleOf } from '../../core/output/obstacle'
import { useScenario } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import { Trail } from '../shared/Trail'
import { NoSaveCard } from './NoSaveCard'
import { OutputCard } from './OutputCard'
import { ProtocolCard } from './ProtocolCard'
import { SandboxCard } from './SandboxCard'
import { SaveCard } from './SaveCard'
import './save.css'

const DEFAULT_CALL: SaveCall = { path: `${HDFS}/output` }

export function SaveTab(): ReactNode {
  const obstacle = useScenario(({ setup }) => saveObstacleOf(setup.read))
  if (!obstacle) return <TextSave />
  return (
    <>
      <NoSaveCard obstacle={obstacle} />
      <SandboxCard />
    </>
  )
}

function TextSave(): ReactNode {
  const call = useScenario(({ setup }) => setup.save) ?? DEFAULT_CALL
  const { codec } = call
  const { answer, failure } = useQuery('save.planned', null)
  const planned = failure ? undefined : answer
  const taskCount = planned?.taskCount ?? 0
  // A path that Spark refuses has no destination, and gives its error when the save runs.
  const { answer: destination } = useQuery('save.destination', call.path)
  return (
    <>
      <SaveCard call={call} destination={destination} fileCount={planned?.fileCount} />
      {destination?.output && (
        <Fragment key={destination.uri}>
          <OutputCard destination={destination} />
          <ProtocolCard uri={destination.uri} />
        </Fragment>
      )}
      <SandboxCard />
      <Trail
        steps={[
          { call: 'RDD.saveAsTextFile', value: t`maps each record to (NullWritable, Text), through a Java string` },
          {
            call: 'PairRDDFunctions.saveAsHadoopFile',
            value: codec ? t`turns on compression with ${codec}` : t`no codec`,
          },
          { call: 'FileOutputFormat.checkOutputSpecs', value: destination?.path ?? call.path },
          { call: 'OutputCommitter.setupJob', value: t`on the driver` },
          {
            call: 'TextOutputFormat.getRecordWriter',
            value: plural(taskCount, { one: 'in # task', other: 'in each of # tasks' }),
          },
          { call: 'OutputCommitter.commitTask', value: t`for the one attempt that the driver allows` },
          { call: 'OutputCommitter.commitJob', value: t`on the driver, once every task is done` },
        ]}
      />
    </>
  )
}

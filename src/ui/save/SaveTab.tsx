import { Fragment, type ReactNode } from 'react'
import { HDFS } from '../../core/fs/namespace'
import type { SaveCall } from '../../core/model/scenario'
import { plural } from '../../core/model/sizes'
import { useResults } from '../../state/queries/results'
import { useScenario } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import { Trail } from '../shared/Trail'
import { OutputCard } from './OutputCard'
import { ProtocolCard } from './ProtocolCard'
import { SandboxCard } from './SandboxCard'
import { SaveCard } from './SaveCard'
import './save.css'

const FIRST_CALL: SaveCall = { path: `${HDFS}/output` }

export function SaveTab(): ReactNode {
  const call = useScenario(({ setup }) => setup.save) ?? FIRST_CALL
  const partitionCount = useResults(({ overview }) => overview?.partitionCount ?? 0)
  // A path that Spark refuses has no destination, and gives its error when the save runs.
  const { answer: destination } = useQuery('save.destination', call.path)
  return (
    <>
      <SaveCard call={call} destination={destination} />
      {destination?.output && (
        <Fragment key={destination.uri}>
          <OutputCard destination={destination} />
          <ProtocolCard uri={destination.uri} />
        </Fragment>
      )}
      <SandboxCard />
      <Trail
        steps={[
          { call: 'RDD.saveAsTextFile', value: 'maps each record to (NullWritable, Text), through a Java string' },
          { call: 'PairRDDFunctions.saveAsHadoopFile', value: call.codec ? `turns ${call.codec} on` : 'no codec' },
          { call: 'FileOutputFormat.checkOutputSpecs', value: destination?.path ?? call.path },
          { call: 'OutputCommitter.setupJob', value: 'on the driver' },
          { call: 'TextOutputFormat.getRecordWriter', value: `in each of ${plural(partitionCount, 'task')}` },
          { call: 'OutputCommitter.commitTask', value: 'for the one attempt that the driver allows' },
          { call: 'OutputCommitter.commitJob', value: 'on the driver, once every task is done' },
        ]}
      />
    </>
  )
}

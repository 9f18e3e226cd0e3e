import { plural, t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import type { Setup } from '../../core/model/scenario'
import { useScenario } from '../../state/scenario/scenario'
import { Trail, type TrailStep } from '../shared/Trail'
import { traitsOf } from '../../core/readers/traits'
import { stepText } from './call-text'
import type { Planned } from './flow'
import { DEFAULT_OUTPUT, usesWriter } from './output-call'

function stepCalls({ steps = [], read }: Setup): TrailStep[] {
  const shuffle = traitsOf(read).isDataFrame ? 'ShuffleExchangeExec' : 'ShuffledRDD'
  return steps.map((step) => ({
    call: step.op === 'coalesce' ? 'CoalescedRDD.getPartitions' : shuffle,
    value: stepText(step),
  }))
}

function saveCalls({ save }: Setup, inTasks: string, path?: string): TrailStep[] {
  const codec = save?.codec
  return [
    { call: 'RDD.saveAsTextFile', value: t`maps each record to (NullWritable, Text), through a Java string` },
    { call: 'PairRDDFunctions.saveAsHadoopFile', value: codec ? t`turns on compression with ${codec}` : t`no codec` },
    { call: 'FileOutputFormat.checkOutputSpecs', value: path ?? (save ?? DEFAULT_OUTPUT).path },
    { call: 'OutputCommitter.setupJob', value: t`on the driver` },
    { call: 'TextOutputFormat.getRecordWriter', value: inTasks },
    { call: 'OutputCommitter.commitTask', value: t`for the one attempt that the driver allows` },
    { call: 'OutputCommitter.commitJob', value: t`on the driver, once every task is done` },
  ]
}

function writeCalls({ write }: Setup, inTasks: string): TrailStep[] {
  return [
    { call: 'InsertIntoHadoopFsRelationCommand.run', value: (write ?? DEFAULT_OUTPUT).path },
    { call: 'FileFormatWriter.executeTask', value: inTasks },
    write?.partitionBy?.length
      ? { call: 'DynamicPartitionDataSingleWriter.write', value: t`opens a new file whenever the folder changes` }
      : { call: 'SingleDirectoryDataWriter.write', value: t`writes all of a task’s rows into the output folder` },
    { call: 'FileCommitProtocol.commitJob', value: t`on the driver, once every task is done` },
  ]
}

export function SaveTrail({ planned, path }: { planned?: Planned; path?: string }): ReactNode {
  const setup = useScenario((scenario) => scenario.setup)
  const { min = 0, max = 0 } = planned?.tasks ?? {}
  const inTasks =
    planned && min === max ? plural(max, { one: 'in # task', other: 'in each of # tasks' }) : t`in each task`
  const calls = usesWriter(setup) ? writeCalls(setup, inTasks) : saveCalls(setup, inTasks, path)
  return <Trail steps={[...stepCalls(setup), ...calls]} />
}

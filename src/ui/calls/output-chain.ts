// The calls of saveAsTextFile and of a DataFrame's write.
import { t } from '@lingui/core/macro'
import { asCode } from '../../wording/as-code'
import type { CallFacts } from '../../worker/queries/calls'
import type { CallStep, MaybeStep } from '../readers/chain/step'

interface OutputChain {
  start: CallStep
  /** What a task does with its partition's records. */
  task: CallStep
  commit: CallStep
}

/** Spark's protocol hands each of its calls on to Hadoop's committer. */
function committerCalls({ output }: CallFacts): Record<'setupJob' | 'commitTask' | 'commitJob', CallStep> {
  const { algorithm, marksSuccess, files } = output
  const unlessDirect = (step: CallStep): MaybeStep[] => [algorithm !== 'direct' && step]
  return {
    setupJob: {
      call: 'HadoopMapReduceCommitProtocol.setupJob',
      does: t`On the driver, it makes the committer and has it prepare the job.`,
      values: { algorithm },
      throws: { committer: 0 },
      calls: unlessDirect({
        call: 'FileOutputCommitter.setupJob',
        does: t`It makes the folder _temporary in the output folder, where the tasks will write.`,
      }),
    },
    commitTask: {
      call: 'SparkHadoopMapRedUtil.commitTask',
      does: t`It commits the task’s output, for the one attempt that the driver allows.`,
      calls: unlessDirect({
        call: 'FileOutputCommitter.commitTask',
        does:
          algorithm === 'v2'
            ? t`It moves the attempt’s files straight into the output folder, where readers can already see them.`
            : t`It renames the attempt’s folder to the task’s, which still lies under _temporary.`,
        values: { algorithm },
      }),
    },
    commitJob: {
      call: 'HadoopMapReduceCommitProtocol.commitJob',
      does: t`On the driver, it has the committer end the job once every task is done.`,
      values: { outputCount: files, marksSuccess },
      tab: 'save',
      calls: unlessDirect({
        call: 'FileOutputCommitter.commitJob',
        does: t`It moves into place what the tasks have not, cleans up, and last of all marks the folder with _SUCCESS unless that is turned off.`,
        values: { algorithm, outputCount: files, marksSuccess },
        pseudocode: asCode(
          'if version == 1:\n  for task in committed: move(task.files, output)\ndelete(_temporary)\nif marksSuccess: create(_SUCCESS)',
        ),
      }),
    },
  }
}

const runJob = ({ output }: CallFacts): CallStep => ({
  call: 'SparkContext.runJob',
  does: t`It runs one task for each partition and waits for them all.`,
  values: { taskCount: output.tasks },
  tab: 'tasks',
})

function saveChain(facts: CallFacts): OutputChain {
  const { path: outputPath, codec: outputCodec, tasks, files } = facts.output
  const { setupJob, commitTask, commitJob } = committerCalls(facts)
  const write: CallStep = {
    call: 'SparkHadoopWriter.write',
    does: t`It leads the whole save from the driver.`,
    pseudocode: asCode('checkOutputSpecs()\nsetupJob()\nrunJob(executeTask)\ncommitJob()'),
    calls: [
      {
        call: 'FileOutputFormat.checkOutputSpecs',
        does: t`It fails if the output folder exists, because a save never overwrites.`,
        values: { outputPath },
        throws: { outputPath: 0 },
      },
      setupJob,
      runJob(facts),
    ],
  }
  return {
    start: {
      call: 'RDD.saveAsTextFile',
      does: t`This action maps each record to a pair of NullWritable and Text, through a Java string.`,
      values: { outputPath },
      tab: 'save',
      isEntry: true,
      throws: { write: 0 },
      calls: [
        {
          call: 'PairRDDFunctions.saveAsHadoopFile',
          does: t`It puts TextOutputFormat and the path into a job’s configuration, and turns on compression if it is given a codec.`,
          values: { outputCodec },
          calls: [
            {
              call: 'PairRDDFunctions.saveAsHadoopDataset',
              does: t`It hands the RDD and that configuration to Spark’s writer.`,
              calls: [write],
            },
          ],
        },
      ],
    },
    task: {
      call: 'SparkHadoopWriter.executeTask',
      does: t`Each task writes the records of one partition into one part file, even if there are none.`,
      values: { taskCount: tasks },
      tab: 'save',
      calls: [
        {
          call: 'TextOutputFormat.getRecordWriter',
          does: t`It creates the part file, and gives a writer that ends each record with a line feed.`,
          values: { outputCodec, outputCount: files },
          throws: { outputCodec: 0 },
        },
        commitTask,
      ],
    },
    commit: commitJob,
  }
}

function writeChain(facts: CallFacts): OutputChain {
  const { path: outputPath, tasks, files } = facts.output
  const { partitionBy } = facts.setup.write ?? {}
  const { setupJob, commitTask, commitJob } = committerCalls(facts)
  const writeRows: CallStep = partitionBy?.length
    ? {
        call: facts.release === '2.4' ? 'DynamicPartitionDataWriter.write' : 'DynamicPartitionDataSingleWriter.write',
        does: t`It takes the rows sorted by folder, and opens a new file whenever the folder changes or maxRecordsPerFile is reached.`,
        values: { partitionBy, outputCount: files },
      }
    : {
        call: 'SingleDirectoryDataWriter.write',
        does: t`It writes a task’s rows straight into the output folder, and opens a new file only when maxRecordsPerFile is reached.`,
        values: { outputCount: files },
      }
  return {
    start: {
      call: 'DataFrameWriter.save',
      does: t`This action turns the write into a command, checks its columns and runs it.`,
      values: { outputPath, partitionBy },
      tab: 'save',
      isEntry: true,
      throws: { write: 0 },
      calls: [
        {
          call: 'InsertIntoHadoopFsRelationCommand.run',
          does: t`In the default mode, it fails if the output path exists.`,
          values: { outputPath },
          throws: { outputPath: 0 },
          calls: [
            {
              call: 'FileFormatWriter.write',
              does: t`It leads the whole write from the driver.`,
              pseudocode: asCode('setupJob()\nrunJob(executeTask)\ncommitJob()'),
              calls: [setupJob, runJob(facts)],
            },
          ],
        },
      ],
    },
    task: {
      call: 'FileFormatWriter.executeTask',
      does: t`Each task writes the rows of one partition, and only the first task can write a file without rows.`,
      values: { taskCount: tasks },
      tab: 'save',
      calls: [writeRows, commitTask],
    },
    commit: commitJob,
  }
}

export const outputChainOf = (facts: CallFacts): OutputChain => (facts.output.isWrite ? writeChain : saveChain)(facts)

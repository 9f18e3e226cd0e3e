import { t } from '@lingui/core/macro'
import type { NewApiReasons } from '../../../core/readers/new-api/new-api'
import { asCode } from '../../../wording/as-code'
import type { CallFacts } from '../../../worker/queries/calls'
import { listStatus, setInputPaths } from '../chain/listing'
import {
  blockValues,
  broadcast,
  computeSplit,
  cutFile,
  hostValues,
  keyedLine,
  openLines,
  partitionValues,
} from '../chain/splits'
import type { CallStep, ChainOf } from '../chain/step'

function getSplits(facts: CallFacts<NewApiReasons>): CallStep {
  const { plan, split } = facts
  const { totalSize, minSize, maxSize } = plan?.reasons ?? {}
  return {
    call: 'mapreduce.FileInputFormat.getSplits',
    does: t`It cuts each file on its own, and neither minPartitions nor the size of the other files plays a part.`,
    values: { totalSize },
    throws: { subfolder: 1, plan: 0 },
    calls: [
      listStatus(facts, 'mapreduce'),
      ...cutFile(facts, 'mapreduce', {
        call: 'mapreduce.FileInputFormat.computeSplitSize',
        does: t`The split size is the smaller of maxSize and the block size, but never less than minSize.`,
        values: { maxSize, minSize, blockSize: split?.blockSize, splitSize: split?.splitSize },
        pseudocode: asCode('splitSize = max(minSize, min(maxSize, blockSize))'),
        correction: t`Many articles give this formula for textFile too. textFile uses Hadoop’s older API, which has no maxSize.`,
      }),
      split?.isSplittable &&
        split.fileSize > 0 && {
          call: 'mapreduce.FileInputFormat.getBlockIndex',
          does: t`A split gets the hosts of the block in which it starts, even if it spans several.`,
          values: blockValues(facts),
          tab: 'tasks',
        },
    ],
  }
}

export const newApiChain: ChainOf<NewApiReasons> = (facts) => ({
  call: [
    {
      call: 'SparkContext.newAPIHadoopFile',
      does: t`It builds an RDD on TextInputFormat of Hadoop’s newer API, and keeps each record’s key beside its text.`,
      values: { path: facts.setup.read.path },
      tab: 'splits',
      throws: { call: 0 },
      calls: [
        setInputPaths(facts, 'mapreduce'),
        {
          call: 'NewHadoopRDD.<init>',
          does: t`The RDD only remembers how to read, and lists no file yet.`,
          calls: [broadcast()],
        },
      ],
    },
  ],
  plan: [
    {
      call: 'NewHadoopRDD.getPartitions',
      does: t`It makes one partition of each of Hadoop’s splits.`,
      values: { partitionCount: facts.plan?.partitionCount },
      tab: 'splits',
      isEntry: true,
      calls: [
        getSplits(facts),
        facts.split && {
          call: 'NewHadoopPartition.<init>',
          does: t`A partition holds its number and its split, which is a path, a start and a length, with none of the data.`,
          values: partitionValues(facts),
        },
      ],
    },
  ],
  hosts: {
    call: 'NewHadoopRDD.getPreferredLocations',
    does: t`It gives the scheduler the hosts of the partition’s split.`,
    values: hostValues(facts),
  },
  read: [
    computeSplit('NewHadoopRDD.compute', facts, [
      {
        call: 'mapreduce.TextInputFormat.createRecordReader',
        does: t`It makes a reader of lines, with the delimiter of the configuration if one is set.`,
      },
      openLines('mapreduce.LineRecordReader.initialize', facts),
      keyedLine('mapreduce.LineRecordReader.nextKeyValue', facts),
    ]),
  ],
})

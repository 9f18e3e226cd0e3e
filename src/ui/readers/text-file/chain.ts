import { t } from '@lingui/core/macro'
import type { TextFileReasons } from '../../../core/readers/text-file/text-file'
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

function getSplits(facts: CallFacts<TextFileReasons>): CallStep {
  const { plan, split } = facts
  const { totalSize, minPartitions, goalSize, minSize } = plan?.reasons ?? {}
  return {
    call: 'mapred.FileInputFormat.getSplits',
    does: t`It divides the size of all files by minPartitions to get a goal size, and then cuts each file on its own.`,
    values: { totalSize, minPartitions, goalSize },
    pseudocode: asCode(
      'files = listStatus()\ngoalSize = totalSize(files) / minPartitions\nfor file in files:\n  if isSplitable(file): cut(file, computeSplitSize())\n  else: oneSplit(file)',
    ),
    throws: { subfolder: 1, plan: 1 },
    calls: [
      listStatus(facts, 'mapred'),
      ...cutFile(facts, 'mapred', {
        call: 'mapred.FileInputFormat.computeSplitSize',
        does: t`The split size is the smaller of the goal size and the block size, but never less than minSize.`,
        values: { goalSize, minSize, blockSize: split?.blockSize, splitSize: split?.splitSize },
        pseudocode: asCode('splitSize = max(minSize, min(goalSize, blockSize))'),
        correction: t`Many articles put maxSize into this formula. That is the formula of Hadoop’s newer API, which newAPIHadoopFile uses. textFile uses the older one, which has goalSize in its place and ignores split.maxsize.`,
      }),
      plan?.partitionCount !== 0 && {
        call: 'mapred.FileInputFormat.getSplitHostsAndCachedHosts',
        does: t`It gives a split the hosts of its block, or ranks racks and hosts by their bytes if it spans several.`,
        values: blockValues(facts),
        tab: 'tasks',
        throws: { hosts: 0 },
      },
    ],
  }
}

export const textFileChain: ChainOf<TextFileReasons> = (facts) => ({
  call: [
    {
      call: 'SparkContext.textFile',
      does: t`It asks for pairs of a key and a line, and keeps only the text of each.`,
      values: { path: facts.setup.read.path, minPartitions: facts.plan?.reasons.minPartitions },
      pseudocode: asCode('pairs = hadoopFile(path, TextInputFormat, minPartitions)\nreturn pairs.map(value as String)'),
      tab: 'splits',
      calls: [
        {
          call: 'SparkContext.hadoopFile',
          does: t`It builds an RDD on TextInputFormat of Hadoop’s older API, with LongWritable keys and Text values.`,
          throws: { call: 0 },
          calls: [
            broadcast(),
            {
              call: 'HadoopRDD.<init>',
              does: t`The RDD only remembers how to read, so a wrong path is not noticed until an action needs the partitions.`,
            },
          ],
        },
      ],
    },
  ],
  plan: [
    {
      call: 'HadoopRDD.getPartitions',
      does: t`It adds credentials, which changes no result here, and makes one partition of each of Hadoop’s splits.`,
      values: { partitionCount: facts.plan?.partitionCount },
      tab: 'splits',
      isEntry: true,
      calls: [
        setInputPaths(facts, 'mapred'),
        getSplits(facts),
        facts.split && {
          call: 'HadoopPartition.<init>',
          does: t`A partition holds its number and its split, which is a path, a start and a length, with none of the data.`,
          values: partitionValues(facts),
        },
      ],
    },
  ],
  hosts: {
    call: 'HadoopRDD.getPreferredLocations',
    does: t`It gives the scheduler the hosts of the partition’s split.`,
    values: hostValues(facts),
  },
  read: [
    computeSplit('HadoopRDD.compute', facts, [
      openLines('mapred.TextInputFormat.getRecordReader', facts),
      keyedLine('mapred.LineRecordReader.next', facts),
    ]),
    { call: 'Text.toString', does: t`textFile’s own map drops the key, and decodes the text as UTF-8.`, tab: 'bytes' },
  ],
})

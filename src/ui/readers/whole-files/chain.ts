import { t } from '@lingui/core/macro'
import type { WholeFilesReasons } from '../../../core/readers/whole-files/whole-text-files'
import { asCode } from '../../../wording/as-code'
import { listStatus, setInputPaths } from '../chain/listing'
import { broadcast, computeSplit, hostValues } from '../chain/splits'
import type { ChainOf } from '../chain/step'

export const wholeFilesChain: ChainOf<WholeFilesReasons> = (facts) => {
  const { plan, split } = facts
  const { minPartitions, totalSize, maxSize } = plan?.reasons ?? {}
  return {
    call: [
      {
        call: 'SparkContext.wholeTextFiles',
        does: t`It makes one record of each file: its path and all of its text.`,
        values: { path: facts.setup.read.path, minPartitions },
        tab: 'splits',
        throws: { call: 0 },
        calls: [
          setInputPaths(facts, 'mapreduce'),
          {
            call: 'WholeTextFileRDD.<init>',
            does: t`The RDD only remembers how to read, and lists no file yet.`,
            calls: [broadcast()],
          },
        ],
      },
    ],
    plan: [
      {
        call: 'WholeTextFileRDD.getPartitions',
        does: t`It makes one partition of each group of files.`,
        values: { partitionCount: plan?.partitionCount },
        tab: 'splits',
        isEntry: true,
        calls: [
          {
            call: 'WholeTextFileInputFormat.setMinPartitions',
            does: t`It lists the files, and sets the size at which a group is full.`,
            values: { totalSize, minPartitions, maxSize },
            pseudocode: asCode('maxSize = ceil(totalSize / minPartitions)'),
            calls: [listStatus(facts, 'mapreduce')],
          },
          {
            call: 'CombineFileInputFormat.getSplits',
            does: t`It lists the files again, and cuts none of them.`,
            values: { listedCount: facts.listedCount },
            throws: { plan: 0 },
            calls: [
              {
                call: 'CombineFileInputFormat.createSplits',
                does: t`It groups the files by host, then by rack, then in the order listed.`,
                values: { maxSize, partitionCount: plan?.partitionCount },
                pseudocode: asCode('for file in files:\n  group.add(file)\n  if size(group) >= maxSize: close(group)'),
              },
            ],
          },
        ],
      },
    ],
    hosts: {
      call: 'NewHadoopRDD.getPreferredLocations',
      does: t`It gives the scheduler the group’s host, or else the hosts of its racks.`,
      values: hostValues(facts),
    },
    read: [
      computeSplit('NewHadoopRDD.compute', facts, [
        {
          call: 'WholeTextFileInputFormat.createRecordReader',
          does: t`It makes a reader that goes through the group’s files one after another.`,
          values: { countInPartition: split?.countInPartition },
        },
        {
          call: 'WholeTextFileRecordReader.nextKeyValue',
          does: t`It opens a file, through its codec if it has one, and gives all of it as one record.`,
          values: { file: split?.path, codec: split?.codec, recordCount: facts.recordCount },
          throws: { open: 0, read: 0 },
        },
      ]),
      { call: 'Text.toString', does: t`A last map decodes both the path and the text as UTF-8.`, tab: 'bytes' },
    ],
  }
}

import { t } from '@lingui/core/macro'
import { asCode } from '../../../wording/as-code'
import { splitHostRule } from '../host-rule'
import type { ReaderTabs } from '../reader-view'

export const newApiTabs = (): ReaderTabs => ({
  listCalls: { start: 'mapreduce.lib.input.FileInputFormat.listStatus', list: 'FileSystem.listLocatedStatus' },
  readCalls: () => ({
    rdd: 'NewHadoopRDD',
    open: 'TextInputFormat.createRecordReader',
    next: asCode('LineRecordReader.nextKeyValue() → (LongWritable, Text)'),
    after: [],
  }),
  hostCalls: { split: 'FileInputFormat.getBlockIndex', partition: 'NewHadoopRDD.getPreferredLocations' },
  hostRule: (blocks) =>
    splitHostRule(
      blocks,
      (first, last) => t`Its split spans blocks ${first} to ${last}, but only the first of them counts.`,
    ),
  toText: '.values',
})

import { t } from '@lingui/core/macro'
import { asCode } from '../../../wording/as-code'
import { splitHostRule } from '../host-rule'
import type { ReaderTabs } from '../reader-view'

export const textFileTabs = (): ReaderTabs => ({
  listCalls: { start: 'mapred.FileInputFormat.listStatus', list: 'FileSystem.listLocatedStatus' },
  readCalls: () => ({
    rdd: 'HadoopRDD',
    open: 'TextInputFormat.getRecordReader',
    next: asCode('LineRecordReader.next(key, value) → (LongWritable, Text)'),
    after: [{ call: asCode('map(pair => pair._2.toString)'), value: t`drops the key, and decodes the text as UTF-8` }],
  }),
  hostCalls: { split: 'mapred.FileInputFormat.getSplitHosts', partition: 'HadoopRDD.getPreferredLocations' },
  hostRule: (blocks) =>
    splitHostRule(
      blocks,
      (first, last) =>
        t`Its split spans blocks ${first} to ${last}, so Hadoop ranks the racks by the bytes they hold, then each rack’s hosts. It breaks a tie at random, and the cache does not count.`,
    ),
  toText: '',
})

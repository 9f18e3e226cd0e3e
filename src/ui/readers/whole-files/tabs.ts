import { t } from '@lingui/core/macro'
import { asCode } from '../../../wording/as-code'
import type { ReaderTabs } from '../reader-view'

export const wholeFilesTabs = (): ReaderTabs => ({
  listCalls: { start: 'mapreduce.lib.input.FileInputFormat.listStatus', list: 'FileSystem.listLocatedStatus' },
  readCalls: () => ({
    rdd: 'NewHadoopRDD',
    open: 'WholeTextFileInputFormat.createRecordReader',
    next: asCode('WholeTextFileRecordReader.nextKeyValue() → (Text, Text)'),
    after: [
      { call: asCode('map(record => (record._1.toString, record._2.toString))'), value: t`decodes both as UTF-8` },
    ],
  }),
  hostCalls: { split: 'CombineFileInputFormat.createSplits', partition: 'NewHadoopRDD.getPreferredLocations' },
  hostRule: () =>
    t`Files are grouped by the hosts of their first blocks. A group prefers its host, or else the hosts of its racks.`,
  toText: '.values',
})

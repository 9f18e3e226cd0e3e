import { t } from '@lingui/core/macro'
import { asCode } from '../../../wording/as-code'
import type { ReaderTabs } from '../reader-view'
import { FrameRemedy } from './FrameRemedy'

export const dataFrameTabs = (): ReaderTabs => ({
  listCalls: { start: 'DataSource.checkAndGlobPathIfNecessary', list: 'InMemoryFileIndex.listLeafFiles' },
  readCalls: (isWhole) => {
    const reader = isWhole ? 'HadoopFileWholeTextReader' : 'HadoopFileLinesReader'
    return {
      rdd: 'FileScanRDD',
      open: asCode(`new ${reader}`),
      next: asCode(`${reader}.next() → Text`),
      after: [{ call: 'UnsafeRowWriter.write', value: t`copies the bytes into the column value, undecoded` }],
    }
  },
  hostCalls: { split: 'PartitionedFileUtil.getBlockHosts', partition: 'FileScanRDD.getPreferredLocations' },
  hostRule: () =>
    t`Each piece counts for the hosts of the block that holds most of it, and the three hosts with the most bytes win. The cache does not count.`,
  toText: '.as[String].rdd',
  Remedy: FrameRemedy,
})

import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Caveat } from '../../core/explain/code/recipe'
import { formatSize } from '../../core/model/sizes'
import { asCode } from '../../wording/as-code'
import { Finding } from '../shared/Finding'

/** Real HDFS wants at least 1 MiB, in multiples of its 512-byte checksum chunk. */
const suitsHdfs = (blockSize: number): boolean => blockSize >= 2 ** 20 && blockSize % 512 === 0

function wordsOf(caveat: Caveat): [title: string, text: ReactNode] {
  switch (caveat.kind) {
    case 'hdfsBlocks': {
      const size = formatSize(caveat.blockSize)
      const command = asCode(`hdfs dfs -D dfs.blocksize=${caveat.blockSize} -put …`)
      return [
        t`This assumes that the files have ${size} blocks.`,
        <>
          <Trans>HDFS fixes a file’s block size when it is written, so no read setting changes it.</Trans>{' '}
          {suitsHdfs(caveat.blockSize) ? (
            <Trans>
              To write files with this block size, run <code>{command}</code>
            </Trans>
          ) : (
            <Trans>
              An HDFS block size must also be at least 1 MiB and a multiple of 512. Files under file:/// can have any
              block size, and for them the code sets it.
            </Trans>
          )}
        </>,
      ]
    }
    case 'mixedBlocks': {
      const { scheme } = caveat
      return [
        t`The files differ in block size.`,
        t`A real ${scheme}:// filesystem reports one block size for all files, so no code gives this plan.`,
      ]
    }
    case 'assumedBlocks': {
      const [{ scheme }, size] = [caveat, formatSize(caveat.blockSize)]
      return [
        t`This assumes that ${scheme}:// reports ${size} blocks.`,
        t`Splitscope does not know this store’s connector, so the code sets no block size. To see the real one, run hadoop fs -stat %o on a file.`,
      ]
    }
    case 'localOrder':
      return [
        t`A real disk lists a folder in no fixed order.`,
        t`No glob fixes the order of these files, so they can land in other partitions.`,
      ]
    case 'pathFilter':
      return [
        t`The path filter is left out.`,
        t`Hadoop needs a PathFilter class of your own, named in mapreduce.input.pathFilter.class.`,
      ]
    case 'unknownHosts':
      return [
        t`The replicas on your cluster decide which files share a partition.`,
        t`Import the output of hdfs fsck -files -blocks -locations -racks to see the real partitions.`,
      ]
    case 'blankOutput':
      return [
        t`Fill in where the output goes.`,
        <Trans key="text">
          The output path exists only in Splitscope, so the code writes to the variable <code>output</code>. Give it the
          full URI of a folder that does not exist yet.
        </Trans>,
      ]
    case 'pythonBatches':
      return [
        t`PySpark spreads an RDD’s records differently.`,
        t`Its repartition deals records out in batches of 10, so it writes as many files as Scala does, but with other records in each.`,
      ]
    case 'roundedSizes':
      return [t`Some sizes were rounded in the listing.`, t`The true sizes can give other partitions.`]
  }
}

/** A way in which the copied code may not give, on real Spark, what the screen shows. */
export function CaveatFinding({ caveat }: { caveat: Caveat }): ReactNode {
  const [title, text] = wordsOf(caveat)
  return (
    <Finding tone="warning" title={title}>
      {text}
    </Finding>
  )
}

import type { ReactNode } from 'react'
import type { Caveat } from '../../core/explain/code/recipe'
import { formatSize } from '../../core/model/sizes'
import { Finding } from '../shared/Finding'

const WORDS = {
  droppedFiles: ['Put the real folder in the path.', 'A browser does not tell where on your disk a dropped file is.'],
  localOrder: [
    'A real disk lists a folder in no fixed order.',
    'No glob fixes the order of these files, so they can land in other partitions.',
  ],
  relativePath: ['The path is relative.', 'Here it starts at /user/spark; on real Spark, at your own working folder.'],
  pathFilter: [
    'The path filter is left out.',
    'Hadoop wants a class of your own for it, in mapreduce.input.pathFilter.class.',
  ],
  unknownHosts: [
    'Your cluster’s replicas decide the groups.',
    'Import the output of hdfs fsck -files -blocks -locations -racks to see the real ones.',
  ],
  roundedSizes: ['Some sizes were rounded in the listing.', 'The true sizes can give other partitions.'],
}

/** Real HDFS wants at least 1 MiB, in multiples of its 512-byte checksum chunk. */
const suitsHdfs = (blockSize: number): boolean => blockSize >= 2 ** 20 && blockSize % 512 === 0

export function CaveatFinding({ caveat }: { caveat: Caveat }): ReactNode {
  if (caveat.kind === 'hdfsBlocks') {
    return (
      <Finding tone="warning" title={`This assumes that the files have ${formatSize(caveat.blockSize)} blocks.`}>
        HDFS fixes a file’s block size when it is written, so no read setting changes it.{' '}
        {suitsHdfs(caveat.blockSize) ? (
          <>
            To write files that way: <code>hdfs dfs -D dfs.blocksize={caveat.blockSize} -put …</code>
          </>
        ) : (
          'It also wants at least 1 MiB and a multiple of 512. Files under file:/// take any block size, and the code then sets it.'
        )}
      </Finding>
    )
  }
  if (caveat.kind === 'mixedBlocks') {
    return (
      <Finding tone="warning" title="The files differ in block size.">
        A real {caveat.scheme}:// reports one size for all, so no code gives this plan.
      </Finding>
    )
  }
  const [title, text] = WORDS[caveat.kind]
  return (
    <Finding tone="warning" title={title}>
      {text}
    </Finding>
  )
}

import { isPreference } from '../../cluster/location'
import { blocksOfSplit } from '../../cluster/replicas'
import { hasTiedHosts, hostsOfSpan } from '../../cluster/split-hosts'
import { inputPaths } from '../../fs/input-paths'
import { MIN_SIZE } from '../../model/settings/rows/splitting'
import { byMinPartitions } from '../rdd/by-parallelism'
import { blockSizesOf } from '../../splits/block-size'
import { minPartitionsCode } from '../rdd/code'
import { ofOneSplit, taggedHosts } from '../rdd/hosts'
import type { ReaderDetails } from '../reader'
import { byCount, bySize, set, setMinPartitions } from '../routes'
import { goalRange } from './goal-range'
import { TEXT_FILE_LISTING, type TextFileReasons } from './text-file'

export const textFileDetails: ReaderDetails<TextFileReasons> = {
  inputPaths: (fileSystems, conf, text) => inputPaths(fileSystems, TEXT_FILE_LISTING, text),
  dropsHiddenMatches: true,

  hostsOf: ofOneSplit((split, blockSize, conf) => {
    const { first, end } = blocksOfSplit(split, blockSize)
    // Hadoop forgets the cache for a split that spans blocks.
    return end - first > 1 ? hostsOfSpan(split, blockSize, conf).filter(isPreference) : taggedHosts(split, first, conf)
  }),
  hasTiedHosts({ splits }, partition, conf) {
    const split = splits.at(partition)
    return hasTiedHosts(split, blockSizesOf(splits.input, conf)(split.fileIndex), conf)
  },
  isWrapped: false,

  byParallelism: byMinPartitions,
  routes: ({ totalSize }) => [
    byCount(totalSize, (count) => [setMinPartitions(count), set(MIN_SIZE)]),
    bySize(totalSize, (size) => [set(MIN_SIZE, size)]),
    bySize(totalSize, (size) => [set(MIN_SIZE, size), setMinPartitions(Math.ceil(totalSize / size))]),
  ],
  countRange: ({ low, high }, conf, job) => goalRange(low.splits, high.splits, low.reasons, conf, job),
  code: { ...minPartitionsCode('textFile', 'lines'), usesBlockSize: true },
}

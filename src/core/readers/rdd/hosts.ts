import { CACHE_TAG, isPreference } from '../../cluster/location'
import { cachedHostsOfBlock, hostsOfBlock } from '../../cluster/replicas'
import type { Conf } from '../../model/settings/conf'
import { blockSizesOf } from '../../splits/block-size'
import { splitsOf } from '../../splits/plan'
import type { Split } from '../../splits/splits'
import type { ReaderDetails } from '../reader'

/** The hosts of one of a file's blocks, with a tag on each that has it in memory. */
export function taggedHosts({ file }: Split, block: number, conf: Conf): string[] {
  const cached = cachedHostsOfBlock(file, block, conf)
  return hostsOfBlock(file, block, conf)
    .filter(isPreference)
    .map((host) => (cached.includes(host) ? CACHE_TAG + host : host))
}

/** Both of Hadoop's FileInputFormats make one split a partition, and give an empty file no hosts. */
export function ofOneSplit(
  hostsOfSplit: (split: Split, blockSize: number, conf: Conf) => string[],
): ReaderDetails<unknown>['hostsOf'] {
  return (plan, partition, conf) => {
    const [split] = splitsOf(plan, partition)
    return split.length === 0 ? [] : hostsOfSplit(split, blockSizesOf(plan.splits.input, conf)(split.fileIndex), conf)
  }
}

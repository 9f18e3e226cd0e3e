// A model of CoalesceShufflePartitions. Spark goes by the compressed size of the shuffled rows, and this by the input's.
import type { Conf } from '../../model/settings/conf'
import { ADVISORY_PARTITION_BYTES } from '../../model/settings/rows/data-frame'
import { parallelismOf } from '../../splits/parallelism'

const MIN_PARTITION_BYTES = 2 ** 20

/** Joins neighbours up to a size that leaves a partition for each core. It gives each one's new number, and the count. */
export function joinBySize(sizes: Float64Array, conf: Conf): { joinedTo: Uint32Array; count: number } {
  const perCore = Math.ceil(sizes.reduce((sum, size) => sum + size, 0) / Math.max(1, parallelismOf(conf)))
  const target = Math.max(Math.min(perCore, conf.get(ADVISORY_PARTITION_BYTES)), MIN_PARTITION_BYTES)
  const joinedTo = new Uint32Array(sizes.length)
  let [last, lastSize, lastStart] = [0, 0, 0]
  sizes.forEach((size, partition) => {
    if (size > 0 && lastSize >= MIN_PARTITION_BYTES && lastSize + size > target) {
      ;[last, lastSize, lastStart] = [last + 1, 0, partition]
    }
    lastSize += size
    joinedTo[partition] = last
  })
  if (last > 0 && lastSize < MIN_PARTITION_BYTES) joinedTo.fill(--last, lastStart)
  return { joinedTo, count: last + 1 }
}

import type { Conf } from '../model/settings/conf'
import { GCS_BLOCK_SIZE, HDFS_BLOCK_SIZE, LOCAL_BLOCK_SIZE, S3A_BLOCK_SIZE } from '../model/settings/rows/splitting'
import type { Setting } from '../model/settings/setting'
import { InputError } from '../model/errors'
import type { Input } from './input'

const BY_SCHEME = new Map([
  ['hdfs', HDFS_BLOCK_SIZE],
  ['s3a', S3A_BLOCK_SIZE],
  ['gs', GCS_BLOCK_SIZE],
])

/** FileSystem.getDefaultBlockSize reads the local setting unless a filesystem brings its own. */
export function blockSizeSetting(scheme: string): Setting<number> {
  return BY_SCHEME.get(scheme) ?? LOCAL_BLOCK_SIZE
}

/** Gives each file's block size by its index in the input. */
export function blockSizesOf({ schemes, schemeIndexes, ownBlockSizes }: Input, conf: Conf): (file: number) => number {
  const defaults: number[] = []
  function defaultOf(scheme: string): number {
    const row = blockSizeSetting(scheme)
    const blockSize = conf.get(row)
    if (blockSize < 1) throw new InputError('blockSizeBelowOne', { key: row.key, blockSize })
    return blockSize
  }
  return (file) => ownBlockSizes[file] || (defaults[schemeIndexes[file]] ??= defaultOf(schemes[schemeIndexes[file]]))
}

import { storeFor } from '../fs/stores'
import type { Conf } from '../model/settings/conf'
import type { Setting } from '../model/settings/setting'
import { InputError } from '../model/errors'
import type { Input } from './input'

export function blockSizeSetting(scheme: string): Setting<number> {
  return storeFor(scheme).blockSize
}

/** Whether a setting gives the store's block size. Otherwise it is the connector's default, which a cluster may change. */
export function isBlockSizeGiven(scheme: string, conf: Conf): boolean {
  const row = blockSizeSetting(scheme)
  return conf.text(row) !== undefined && !row.unknownIn?.includes(conf.release)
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

import { isPreference } from '../../cluster/location'
import { inputPaths } from '../../fs/input-paths'
import { byMinPartitions } from '../rdd/by-parallelism'
import { minPartitionsCode } from '../rdd/code'
import type { ReaderDetails } from '../reader'
import { byCount, setMinPartitions } from '../routes'
import { hostsOfGroup } from './combine'
import { holdersOf } from './holders'
import { WHOLE_FILES_LISTING, type WholeFilesReasons } from './whole-text-files'

export const wholeFilesDetails: ReaderDetails<WholeFilesReasons> = {
  inputPaths: (fileSystems, conf, text) => inputPaths(fileSystems, WHOLE_FILES_LISTING, text),
  dropsHiddenMatches: true,

  hostsOf: ({ packing }, partition) => hostsOfGroup(packing, partition).filter(isPreference),
  isWrapped: true,
  hostOrder: holdersOf,

  byParallelism: byMinPartitions,
  dependsOnOrder: true,
  routes: ({ totalSize }) => [byCount(totalSize, (count) => [setMinPartitions(count)])],
  code: {
    ...minPartitionsCode('wholeTextFiles', 'files'),
    usesBlockSize: false,
    toText: { python: '.values()', scala: '.values' },
  },
}

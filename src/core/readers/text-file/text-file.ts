import { checkSplitHosts } from '../../cluster/split-hosts'
import { codecFactoryOf } from '../../codecs/added-codecs'
import { listStatus, type ListingRules } from '../../fs/list-status'
import { hadoopLines, MAPRED } from '../../formats/text/line-options'
import { FORMATS } from '../../formats/table'
import { IGNORE_EMPTY_SPLITS, MIN_SIZE } from '../../model/settings/rows/splitting'
import { SparkError } from '../../model/errors'
import { blockSizesOf } from '../../splits/block-size'
import { inputOf } from '../../splits/input'
import { minPartitionsOf } from '../../splits/parallelism'
import { oneSplitEach } from '../../splits/plan'
import type { Reader } from '../reader'
import { cutFiles } from '../../splits/splits'
import { findingsOf } from './findings'
import { chooseSplitSize } from './split-size'

export interface TextFileReasons {
  api: 'textFile'
  totalSize: number
  minPartitions: number
  goalSize: number
  minSize: number
}

export const TEXT_FILE_LISTING: ListingRules = {
  loadsLocalFs: true,
  startsAtDefaultFs: true,
  subfolders: 'refused',
  canIgnoreMissing: true,
}

export const textFile: Reader<TextFileReasons> = {
  list: (namespace, conf, trace) =>
    inputOf(listStatus(namespace, conf, TEXT_FILE_LISTING, trace), codecFactoryOf(conf)),

  plan(input, conf) {
    const { totalSize } = input
    const minPartitions = minPartitionsOf(conf)
    const goalSize = Math.floor(totalSize / (minPartitions || 1))
    const minSize = Math.max(conf.get(MIN_SIZE), 1)
    if (minPartitions < 0) throw new SparkError('IllegalArgumentException', `Illegal Capacity: ${minPartitions}`)
    const blockSizeOf = blockSizesOf(input, conf)
    const splitSizeOf = (file: number): number => chooseSplitSize(goalSize, minSize, blockSizeOf(file)).splitSize
    const splits = cutFiles(input, splitSizeOf, conf.get(IGNORE_EMPTY_SPLITS))
    checkSplitHosts(splits, conf)
    const reasons: TextFileReasons = { api: 'textFile', totalSize, minPartitions, goalSize, minSize }
    return { splits, packing: oneSplitEach(splits), reasons }
  },

  findings: findingsOf,
  format: (conf) => FORMATS.text(hadoopLines(conf, MAPRED)),
  hasKeys: true,
}

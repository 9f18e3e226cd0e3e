import { hadoopLines, MAPREDUCE } from '../../formats/text/line-options'
import { FORMATS } from '../../formats/table'
import { IGNORE_EMPTY_SPLITS, MAX_SIZE, MIN_SIZE } from '../../model/settings/rows/splitting'
import { blockSizesOf } from '../../splits/block-size'
import { oneSplitEach } from '../../splits/plan'
import type { Reader } from '../reader'
import { cutFiles } from '../../splits/splits'
import { codecFactoryOf } from '../../codecs/added-codecs'
import { listStatus, type ListingRules } from '../../fs/list-status'
import { inputOf } from '../../splits/input'
import { findingsOf } from './findings'
import { chooseNewApiSplitSize } from './split-size'

export interface NewApiReasons {
  api: 'newAPIHadoopFile'
  totalSize: number
  minSize: number
  maxSize: number
}

export const NEW_API_LISTING: ListingRules = {
  loadsLocalFs: true,
  startsAtDefaultFs: false,
  subfolders: 'takenForFiles',
  canIgnoreMissing: true,
}

export const newApiHadoopFile: Reader<NewApiReasons> = {
  list: (namespace, conf, trace) => inputOf(listStatus(namespace, conf, NEW_API_LISTING, trace), codecFactoryOf(conf)),

  plan(input, conf) {
    const minSize = Math.max(conf.get(MIN_SIZE), 1)
    const maxSize = conf.get(MAX_SIZE)
    const blockSizeOf = blockSizesOf(input, conf)
    const splitSizeOf = (file: number): number => chooseNewApiSplitSize(maxSize, minSize, blockSizeOf(file)).splitSize
    const splits = cutFiles(input, splitSizeOf, conf.get(IGNORE_EMPTY_SPLITS))
    const reasons: NewApiReasons = { api: 'newAPIHadoopFile', totalSize: input.totalSize, minSize, maxSize }
    return { splits, packing: oneSplitEach(splits), reasons }
  },

  findings: findingsOf,
  format: (conf) => FORMATS.text(hadoopLines(conf, MAPREDUCE)),
  hasKeys: true,
}

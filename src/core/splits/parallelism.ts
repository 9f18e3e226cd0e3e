import type { Conf } from '../model/settings/conf'
import { PARALLELISM } from '../model/settings/rows/splitting'

export function parallelismOf(conf: Conf): number {
  return conf.get(PARALLELISM) ?? conf.setup.cores
}

export function minPartitionsOf(conf: Conf): number {
  return conf.setup.read.minPartitions ?? Math.min(parallelismOf(conf), 2)
}

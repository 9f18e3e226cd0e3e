// What the lessons' scenarios are made of.
import { HDFS } from '../core/fs/namespace'
import { EXAMPLE } from '../example/example'
import type { Facts } from './facts'
import type { Scenario, ScenarioFile } from '../core/model/scenario'
import { HDFS_BLOCK_SIZE, MIN_SIZE } from '../core/model/settings/rows/splitting'
import { plural } from '../core/model/sizes'
import { chooseSplitSize, type SplitChoice } from '../core/readers/text-file/split-size'

export const BLOCK = HDFS_BLOCK_SIZE.key
export const MIN = MIN_SIZE.key
export const DATA = `${HDFS}/data`
export const [TRAINS] = EXAMPLE.files

export function onHdfs(files: ScenarioFile[], blockSize: number, minPartitions: number, path = DATA): Scenario {
  const conf = { 'fs.defaultFS': HDFS, [BLOCK]: String(blockSize) }
  return { version: 1, spark: '4.1', cores: 4, conf, files, read: { api: 'textFile', path, minPartitions } }
}

export function asked({ setup }: Facts): number {
  return setup.read.minPartitions ?? 0
}

export function deciderOf({ reasons, blockSize }: Facts): SplitChoice['decidedBy'] | undefined {
  if (reasons?.api !== 'textFile') return undefined
  return chooseSplitSize(reasons.goalSize, reasons.minSize, blockSize).decidedBy
}

export function bytes(size: number): string {
  return plural(size, 'byte')
}

export function emptyOnes({ partitions }: Facts): number[] {
  return partitions.flatMap(({ records }, partition) => (records === 0 ? [partition] : []))
}

export function listed(items: Array<string | number>): string {
  return new Intl.ListFormat('en-GB').format(items.map(String))
}

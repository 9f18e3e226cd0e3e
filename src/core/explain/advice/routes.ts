// The ways to a partition count that work on real Spark when reading. No block size is among them: HDFS fixes a file's
// when it is written, and a running application keeps the local one that it started with.
import type { ReadApi, Setup } from '../../model/scenario'
import { withSetting, type Conf } from '../../model/settings/conf'
import { MAX_INT } from '../../model/settings/parsers'
import {
  MAX_PARTITION_BYTES,
  MAX_PARTITION_NUM,
  MIN_PARTITION_NUM,
  OPEN_COST,
} from '../../model/settings/rows/data-frame'
import { MAX_SIZE, MIN_SIZE } from '../../model/settings/rows/splitting'
import type { Setting } from '../../model/settings/setting'
import { settingFor } from '../../model/settings/table'
import type { Input } from '../../splits/input'

/** A setting's key, or `minPartitions`; with no value, back to its default. */
export interface Change {
  key: string
  value?: number
}

/** Settings that follow one number. A larger size gives fewer partitions; a larger count, more. */
export interface Route {
  unit: 'bytes' | 'count'
  most: number
  changes(value: number): Change[]
}

export function withChanges(setup: Setup, changes: readonly Change[]): Setup {
  return changes.reduce((changed, { key, value }) => {
    const row = settingFor(key)
    return row ? withSetting(changed, row, value) : { ...changed, read: { ...changed.read, minPartitions: value } }
  }, setup)
}

const set = ({ key }: Setting, value?: number): Change => ({ key, value })
const minPartitions = (value: number): Change => ({ key: 'minPartitions', value: Math.min(value, MAX_INT) })

/** Simplest first. */
export function routesOf({ totalSize, files }: Input, conf: Conf): Route[] {
  const sized = (changes: Route['changes'], most = totalSize): Route => ({
    unit: 'bytes',
    most: Math.max(1, most),
    changes,
  })
  const counted = (changes: Route['changes']): Route => ({
    unit: 'count',
    most: Math.max(1, Math.min(totalSize, MAX_INT)),
    changes,
  })
  const withOpenCosts = Math.min(Number.MAX_SAFE_INTEGER, totalSize + files.length * OPEN_COST.byDefault)
  const uncapped = set(MAX_PARTITION_NUM)
  // Spark 2.4 has no minPartitionNum, but there too the cost of opening is a floor under the size.
  const overCores = (size: number): Change =>
    conf.release === '2.4' ? set(OPEN_COST, size) : set(MIN_PARTITION_NUM, 1)

  const routes: Record<ReadApi, Route[]> = {
    textFile: [
      counted((count) => [minPartitions(count), set(MIN_SIZE)]),
      sized((size) => [set(MIN_SIZE, size)]),
      sized((size) => [set(MIN_SIZE, size), minPartitions(Math.ceil(totalSize / size))]),
    ],
    newAPIHadoopFile: [
      sized((size) => [set(MAX_SIZE, size), set(MIN_SIZE)]),
      sized((size) => [set(MIN_SIZE, size), set(MAX_SIZE)]),
      sized((size) => [set(MIN_SIZE, size), set(MAX_SIZE, size)]),
    ],
    dataFrame: [
      sized((size) => [set(MAX_PARTITION_BYTES, size), uncapped], withOpenCosts),
      sized((size) => [set(MAX_PARTITION_BYTES, size), overCores(size), uncapped], withOpenCosts),
      sized((size) => [set(MAX_PARTITION_BYTES, size), set(MIN_PARTITION_NUM, 1), set(OPEN_COST, 0), uncapped]),
    ],
    wholeTextFiles: [counted((count) => [minPartitions(count)])],
  }
  return routes[conf.setup.read.api]
}

// The ways to a partition count that work on real Spark when reading. No block size is among them: HDFS fixes a file's
// when it is written, and a running application keeps the local one that it started with.
import { MAX_INT } from '../model/settings/parsers'
import type { Setting } from '../model/settings/setting'

/** A setting's key, or `minPartitions`; with no value, back to its default. */
export interface Change {
  key: string
  value?: number
}

/** Settings that follow one number. A larger size gives fewer partitions; a larger count, more. */
export interface Route {
  unit: 'bytes' | 'count'
  max: number
  changes(value: number): Change[]
}

export const set = ({ key }: Setting, value?: number): Change => ({ key, value })

export const setMinPartitions = (value: number): Change => ({ key: 'minPartitions', value: Math.min(value, MAX_INT) })

export function bySize(max: number, changes: Route['changes']): Route {
  return { unit: 'bytes', max: Math.max(1, max), changes }
}

export function byCount(max: number, changes: Route['changes']): Route {
  return { unit: 'count', max: Math.max(1, Math.min(max, MAX_INT)), changes }
}

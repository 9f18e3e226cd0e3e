// What the lessons share: their files, goals and ways of writing a value.
import { plural } from '@lingui/core/macro'
import { HDFS } from '../core/fs/namespace'
import { EXAMPLE } from '../example/example'
import type { Facts } from './facts'
import type { ReadCall, Scenario, ScenarioFile } from '../core/model/scenario'
import { MAX_PARTITION_BYTES } from '../core/model/settings/rows/data-frame'
import { HDFS_BLOCK_SIZE, MIN_SIZE } from '../core/model/settings/rows/splitting'
import { i18n } from '../wording/i18n'
import type { Step } from './lesson'
import { chooseSplitSize } from '../core/readers/text-file/split-size'

export const MiB = 2 ** 20
export const BLOCK = HDFS_BLOCK_SIZE.key
export const MIN = MIN_SIZE.key
export const DATA = `${HDFS}/data`
export const [TRAINS] = EXAMPLE.files

export function onHdfs(files: ScenarioFile[], blockSize: number, minPartitions: number, path = DATA): Scenario {
  const conf = { 'fs.defaultFS': HDFS, [BLOCK]: String(blockSize) }
  return { version: 1, spark: '4.1', cores: 4, conf, files, read: { api: 'textFile', path, minPartitions } }
}

export function throughSparkRead(
  files: ScenarioFile[],
  read: Omit<ReadCall, 'api'>,
  maxPartitionBytes = 128 * MiB,
): Scenario {
  const conf = { 'fs.defaultFS': HDFS, [MAX_PARTITION_BYTES.key]: String(maxPartitionBytes) }
  return { version: 1, spark: '4.1', cores: 4, conf, files, read: { api: 'dataFrame', ...read } }
}

/** The goal of a step whose task is to choose the solution's reader. */
export const hasSameReader: Step['isMet'] = ({ facts }, _, after) => facts.reasons?.api === after.reasons?.api

export function isGoalDeciding({ reasons, blockSize }: Facts): boolean {
  if (!reasons || !('goalSize' in reasons)) return false
  return chooseSplitSize(reasons.goalSize, reasons.minSize, blockSize).decidedBy === 'goalSize'
}

export function bytes(size: number): string {
  return plural(size, { one: '# byte', other: '# bytes' })
}

export function listed(items: Array<string | number>, type: Intl.ListFormatType = 'conjunction'): string {
  // Our English has no comma before "and".
  return new Intl.ListFormat(i18n.locale === 'en' ? 'en-GB' : i18n.locale, { type }).format(items.map(String))
}

import { plural, t } from '@lingui/core/macro'
import type { AssumedValues, Assumption } from '../core/explain/assumptions/assumptions'
import type { CoresRange } from '../core/explain/assumptions/cores-range'
import { formatCount, formatSize } from '../core/model/sizes'
import type { CoresGap } from '../core/splits/parallelism'
import { joinSentences } from './joins'
import { asCode } from './as-code'

export function coresGapText(gap: CoresGap): string {
  return {
    unset: t`No setting says how many cores the job has.`,
    machine: t`The master local[*] takes every core of the machine that it runs on.`,
    dynamicAllocation: t`Under dynamic allocation, Spark counts the cores that the job has when it plans the read.`,
    executors: t`The settings do not give both the number of executors and the cores of each.`,
    workers: t`The job takes the cores that the cluster’s workers offer.`,
  }[gap]
}

function rangeText({ min, max, isExact }: CoresRange): string {
  const from = formatCount(min)
  if (max === undefined) {
    return plural(min, {
      one: 'The number of partitions is the same with # core or more.',
      other: 'The number of partitions is the same with # cores or more.',
    })
  }
  const to = formatCount(max)
  if (!isExact) return t`The number of partitions is the same from ${from} to ${to} cores, and perhaps beyond.`
  if (min < max) return t`The number of partitions is the same from ${from} to ${to} cores.`
  return t`One core more or fewer changes the number of partitions.`
}

/** A few words on how far an assumption can be wrong, to follow its label. */
export function assumptionReach({ code, values }: Assumption): string | undefined {
  if (code === 'folderOrder') {
    const [from, to] = [values.minPartitionCount, values.maxPartitionCount].map(formatCount)
    return t`other orders give ${from} to ${to} partitions`
  }
  if (code !== 'cores' || !values.range) return undefined
  const { min, max } = values.range
  const from = formatCount(min)
  if (max === undefined) return t`same count from ${from} up`
  const to = formatCount(max)
  return min < max ? t`same count from ${from} to ${to}` : t`the count follows the cores`
}

function blockSizeSentences({ scheme, key, size: bytes }: AssumedValues['blockSize'], isAssumed: boolean): string[] {
  const size = formatSize(bytes)
  return isAssumed
    ? [t`Blocks on ${scheme}:// are assumed to be ${size}, because ${key} is not set.`]
    : [t`Blocks on ${scheme}:// are ${size}, as ${key} says.`]
}

/** Such as "4 cores". */
export function assumptionLabel({ code, values }: Assumption): string {
  switch (code) {
    case 'cores':
      return plural(values.count, { one: '# core', other: '# cores' })
    case 'blockSize':
      return t`${{ size: formatSize(values.size) }} blocks`
    case 'folderOrder':
      return t`files in order of name`
    case 'replicas':
      return values.hostCount === 0
        ? t`no replicas`
        : plural(values.hostCount, { one: 'replicas on # host', other: 'replicas on # hosts' })
    case 'release':
      return asCode(`Spark ${values.release}`)
  }
}

/** Whole sentences, the first of which stands alone. */
export function assumptionSentences({ code, isAssumed, values }: Assumption): string[] {
  switch (code) {
    case 'cores': {
      const { count, gap, range } = values
      if (!gap || !range) return [plural(count, { one: 'The job has # core.', other: 'The job has # cores.' })]
      const claim = plural(count, {
        one: 'The job is assumed to have # core.',
        other: 'The job is assumed to have # cores.',
      })
      return [claim, coresGapText(gap), rangeText(range)]
    }
    case 'blockSize':
      return blockSizeSentences(values, isAssumed)
    case 'folderOrder': {
      const [from, to] = [values.minPartitionCount, values.maxPartitionCount].map(formatCount)
      return [
        t`A local folder is assumed to list its files by name.`,
        t`A real disk lists them in no fixed order, and the orders that were tried give ${from} to ${to} partitions.`,
      ]
    }
    case 'replicas':
      return [
        values.hostCount === 0
          ? t`The blocks are assumed to have no hosts.`
          : plural(values.hostCount, {
              one: 'The blocks are assumed to lie on # host.',
              other: 'The blocks are assumed to lie on # hosts, as a model places them.',
            }),
        t`This reader groups files by host, so the real replicas can give another count.`,
        t`A listing from hdfs fsck gives the real ones.`,
      ]
    case 'release': {
      const { release } = values
      return [isAssumed ? t`The release is assumed to be Spark ${release}.` : t`The release is Spark ${release}.`]
    }
  }
}

/** For the command line, and for the comment in copied code. */
export const assumptionText = (assumption: Assumption): string => joinSentences(assumptionSentences(assumption))

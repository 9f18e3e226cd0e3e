// What Spark does with the question, as far as the checks and the exit code need it.
import { countOf } from '../../core/explain/findings/all'
import { Reading, type Count } from '../../core/formats/reading'
import { diagnose } from '../../core/explain/paths/diagnose'
import { unknownStoreIn } from '../../core/explain/paths/unknown-store'
import { problemOf } from '../../core/fs/problems'
import { ListingTrace } from '../../core/fs/trace'
import { InputError, SparkError } from '../../core/model/errors'
import { UNHURRIED } from '../../core/model/job'
import { LIMITS, checkLimit } from '../../core/model/limits'
import { Conf } from '../../core/model/settings/conf'
import { loadReader, readerOf, type Reasons } from '../../core/readers/readers'
import { splitsOf, type Plan } from '../../core/splits/plan'
import type { Question } from './question'

/** More than this is read through only when asked, so that a check takes seconds. */
export const MAX_READ_BYTES = 2 ** 30

/** A measure of each partition, in rising order. */
export interface Spread {
  unit: 'bytes' | 'rows'
  sorted: Float64Array
}

export interface Planned {
  trace: ListingTrace
  plan: Plan<Reasons>
  reading: Reading
  /** Whether files may be read through. */
  mayScan: boolean
  /** Whether some files have a codec of which only the splitting is modelled. */
  isUndecoded: boolean
  /** Absent where the files cannot or may not be read through. */
  count?: Count
  bytes: Spread
  /** Present where a task reads whole row groups or stripes, so that the bytes of its splits say little of its work. */
  rows?: Spread
}

export interface Answer {
  conf: Conf
  /** Absent where Spark fails before it has partitions. */
  planned?: Planned
  error?: { javaClass: string; message: string }
}

function bytesOf(plan: Plan): Spread {
  const sorted = new Float64Array(plan.packing.partitionCount).map((_, partition) => {
    let bytes = 0
    for (const { length } of splitsOf(plan, partition)) bytes += length
    return bytes
  })
  return { unit: 'bytes', sorted: sorted.sort() }
}

async function rowsOf(plan: Plan, reading: Reading): Promise<Spread> {
  const sorted = new Float64Array(plan.packing.partitionCount)
  for (const partition of sorted.keys()) {
    for (const split of splitsOf(plan, partition)) {
      sorted[partition] += (await reading.countOrFailure(split, UNHURRIED)).count ?? 0
    }
  }
  return { unit: 'rows', sorted: sorted.sort() }
}

export async function answerOf({ scenario, namespace }: Question, readsAll: boolean): Promise<Answer> {
  const conf = new Conf(scenario)
  const answer: Answer = { conf }
  try {
    await loadReader(scenario)
    const reader = readerOf(conf)
    const trace = new ListingTrace()
    const input = reader.list(namespace, conf, trace)
    await reader.inferSchema?.(input, conf, UNHURRIED)
    const plan = reader.plan(input, conf)
    checkLimit(LIMITS.reportedSplits, plan.splits.count)
    const reading = new Reading(plan.splits, reader.format(conf), plan.packing)
    const hasGroups = !!reading.format.layoutOf
    const size = input.files.reduce((sum, { node }) => sum + (node.source ? node.size : 0), 0)
    const mayScan = readsAll || hasGroups || size <= MAX_READ_BYTES
    const isUndecoded = input.files.some(({ codec, node }) => codec?.isUndecoded && node.source)
    const planned: Planned = (answer.planned = { trace, plan, reading, mayScan, isUndecoded, bytes: bytesOf(plan) })
    const count = (planned.count = isUndecoded ? undefined : await countOf({ reading }, mayScan))
    answer.error = count?.failing?.files[0]
    if (hasGroups && count?.filesWithoutBytes === 0 && !count.failing) planned.rows = await rowsOf(plan, reading)
  } catch (error) {
    if (!(error instanceof SparkError)) throw error
    const problem = problemOf(error)
    const store = problem && unknownStoreIn(await diagnose(namespace, conf, problem, UNHURRIED))
    if (store) throw new InputError('unknownStore', { store })
    answer.error = error
  }
  return answer
}

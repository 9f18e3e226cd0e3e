// How much each task of a stage handles. Each of these holds a number for every partition.
import { checkLimit } from '../model/limits'
import { oncePer } from '../model/recent'
import type { Split } from '../splits/splits'
import type { Stage } from './stage'
import type { CoalesceStage, RoundRobinStage, StepStage } from './step-stage'
import { STEP_LIMIT } from './steps/limits'

const stepOf = (stage: Stage): StepStage | undefined => ('kind' in stage ? (stage as StepStage) : undefined)

function sumOverSplits(stage: Stage, amountOf: (split: Split) => number): Float64Array {
  checkLimit(STEP_LIMIT, stage.partitionCount)
  const sums = new Float64Array(stage.partitionCount)
  for (let partition = 0, splitCount = 0; partition < sums.length; partition++) {
    checkLimit(STEP_LIMIT, (splitCount += stage.splitCountOf(partition)))
    for (const split of stage.splitsOf(partition)) sums[partition] += amountOf(split)
  }
  return sums
}

function joined(stage: CoalesceStage, parents: Float64Array): Float64Array {
  const sums = new Float64Array(stage.partitionCount)
  parents.forEach((amount, parent) => (sums[stage.childOf(parent)] += amount))
  return sums
}

/** Whole rounds reach every partition, and the rest of a parent reaches a run of them. Only the runs' ends are noted. */
function dealt({ partitionCount, firstChildOf }: RoundRobinStage, parents: Float64Array): Float64Array {
  const changes = new Float64Array(partitionCount)
  parents.forEach((count, parent) => {
    if (count === 0) return
    const start = firstChildOf(parent)
    const end = start + (count % partitionCount)
    changes[0] += Math.floor(count / partitionCount) + (end >= partitionCount ? 1 : 0)
    changes[start]++
    changes[end % partitionCount]--
  })
  let count = 0
  return changes.map((change) => (count += change))
}

/** The input bytes behind each task. Where a shuffle mixes the records of splits, it is an even share, and an estimate. */
export const bytesOf: (stage: Stage) => Float64Array = oncePer((stage) => {
  const step = stepOf(stage)
  if (step?.kind === 'coalesce') return joined(step, bytesOf(step.parent))
  if (!step || (step.kind === 'hash' && step.childOfFile)) return sumOverSplits(stage, ({ length }) => length)
  const { partitionCount, input } = stage
  const busyCount = Math.min(partitionCount, (step.kind === 'hash' && step.valueCount) || Infinity)
  return new Float64Array(partitionCount).fill(input.totalSize / busyCount, 0, busyCount)
})

/** The records of each task. Absent where a hash of values inside the files divides them. They are a model where a step is. */
export function recordCountsOf(stage: Stage, countOf: (split: Split) => number): Float64Array | undefined {
  const step = stepOf(stage)
  if (!step) return sumOverSplits(stage, countOf)
  if (step.kind === 'hash')
    return step.childOfFile || step.partitionCount === 1 ? sumOverSplits(stage, countOf) : undefined
  const parents = recordCountsOf(step.parent, countOf)
  return parents && (step.kind === 'coalesce' ? joined(step, parents) : dealt(step, parents))
}

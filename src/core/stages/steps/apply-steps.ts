// Only a scenario that has steps loads this.
import { InputError, SparkError } from '../../model/errors'
import type { Job } from '../../model/job'
import { checkLimit } from '../../model/limits'
import type { Step } from '../../model/scenario'
import type { Conf } from '../../model/settings/conf'
import { ADAPTIVE, COALESCE_PARTITIONS, SHUFFLE_PARTITIONS } from '../../model/settings/rows/data-frame'
import { traitsOf } from '../../readers/traits'
import type { Plan } from '../../splits/plan'
import type { Stage } from '../stage'
import type { CoalesceStage, Stages, StepStage, Unplaced } from '../step-stage'
import { coalesceRead, coalesceStage, coalesceStep } from './coalesce'
import { groupsOf } from './groups'
import { columnsOf, resolveColumns } from './columns'
import { hashStage } from './hash'
import { STEP_LIMIT } from './limits'
import { roundRobinStage } from './round-robin'

/** The `reason` of Spark's error for a step. */
export interface BadStep {
  kind: 'badStep'
  stepIndex: number
}

interface Call {
  step: Step
  stepIndex: number
  count: number
  names: string[]
}

/** Spark checks each step as it is called, even one that it drops later. */
async function callsOf(plan: Plan, conf: Conf, isFrame: boolean): Promise<Call[]> {
  const calls: Call[] = []
  for (const [stepIndex, step] of conf.setup.steps!.entries()) {
    const reason: BadStep = { kind: 'badStep', stepIndex }
    const written = (step.op === 'repartition' && step.columns) || []
    if (written.length > 0 && !isFrame) throw new InputError('columnsNeedDataFrame')
    const count = step.count ?? conf.get(SHUFFLE_PARTITIONS)!
    if (count < 1) {
      throw new SparkError(
        'IllegalArgumentException',
        `requirement failed: Number of partitions (${count}) must be positive.`,
        reason,
      )
    }
    const names = written.length > 0 ? await resolveColumns(written, plan.splits.input, conf, reason) : []
    calls.push({ step, stepIndex, count, names })
  }
  return calls
}

/** Mirrors CollapseRepartition, which leaves the last repartition, and the last coalesce if it makes fewer of that. */
function collapsed(calls: Call[]): Call[] {
  const shuffle = calls.findLast(({ step }) => step.op === 'repartition')
  const last = calls.at(-1)!
  if (!shuffle) return [last]
  return last.count < shuffle.count ? [shuffle, last] : [shuffle]
}

export async function applySteps(
  read: Stage,
  plan: Plan,
  conf: Conf,
  job: Job,
): Promise<Pick<Stages, 'steps' | 'dropped'>> {
  const { splits } = plan
  const isFrame = !!traitsOf(conf.setup.read).isDataFrame
  const isAdaptive = isFrame && conf.get(ADAPTIVE)
  const calls = await callsOf(plan, conf, isFrame)
  const kept = isFrame ? collapsed(calls) : calls
  checkLimit(STEP_LIMIT, splits.count)
  for (const { step, count } of kept) if (step.op === 'repartition') checkLimit(STEP_LIMIT, count)
  const steps: StepStage[] = []

  async function coalesce(count: number): Promise<Unplaced<CoalesceStage>> {
    const parent = steps.at(-1)
    if (!parent) {
      // A DataFrame's coalesce(1) makes its partition even out of none.
      if (isFrame && count === 1 && read.partitionCount === 0 && conf.release !== '2.4') {
        return coalesceStage(read, groupsOf(new Uint32Array(0), 1), false)
      }
      const { groups, hasTiedHosts } = await coalesceRead(plan, count, conf, job)
      const isOpen = hasTiedHosts && groups.count > 1
      return { ...coalesceStage(read, groups, false), model: isOpen ? 'tiedHosts' : undefined }
    }
    // In Spark 3.5, adaptive execution replaces a shuffle of nothing under a coalesce with no partitions at all.
    if (isAdaptive && read.partitionCount === 0 && conf.release === '3.5') {
      return coalesceStage(parent, groupsOf(new Uint32Array(0), 0), false)
    }
    const mixesSplits = steps.some((step) => step.kind === 'roundRobin' || (step.kind === 'hash' && !step.childOfFile))
    const stage = coalesceStage(parent, await coalesceStep(parent, count, job), mixesSplits)
    // Adaptive execution runs the shuffle first, so its partitions have hosts by the time they are joined. Hosts also decide
    // the order in which a single task reads them.
    const model = isAdaptive && (count > 1 || parent.partitionCount > 1) ? 'shuffleHosts' : undefined
    const max = Math.min(count, parent.countRange?.[1] ?? 1)
    return { ...stage, model, countRange: max > 1 ? [1, max] : undefined }
  }

  for (const { step, stepIndex, count, names } of kept) {
    const parent = steps.at(-1) ?? read
    const place = { step, stepIndex }
    if (step.op === 'coalesce') steps.push({ ...(await coalesce(count)), ...place })
    else if (names.length === 0) {
      steps.push({ ...roundRobinStage(parent, count, { splits, release: conf.release, isFrame }), ...place })
    } else {
      const isJoined = step.count === undefined && isAdaptive && conf.get(COALESCE_PARTITIONS)
      const hashing = { columns: columnsOf(splits.input, conf), names, count, isJoined }
      steps.push({ ...(await hashStage(parent, plan, hashing, conf, job)), ...place })
    }
  }
  return { steps, dropped: calls.filter((call) => !kept.includes(call)).map(({ stepIndex }) => stepIndex) }
}

// The calls of coalesce and repartition.
import { t } from '@lingui/core/macro'
import type { Step } from '../../core/model/scenario'
import { traitsOf } from '../../core/readers/traits'
import { asCode } from '../../wording/as-code'
import type { CallFacts } from '../../worker/queries/calls'
import type { CallStep, MaybeStep } from '../readers/chain/step'
import { stepText } from '../save/call-text'

const isFrame = ({ setup }: CallFacts): boolean => !!traitsOf(setup.read).isDataFrame

export const stepCalls = (facts: CallFacts): CallStep[] =>
  (facts.setup.steps ?? []).map((step, index) => ({
    call: `${isFrame(facts) ? asCode('Dataset') : asCode('RDD')}.${step.op}`,
    does: facts.stages?.every(({ stepIndex }) => stepIndex !== index)
      ? t`It adds a step that the optimizer drops, because another step makes it needless.`
      : step.op === 'coalesce'
        ? t`It adds a step that joins partitions without a shuffle, so it can only lower their number.`
        : t`It adds a shuffle, which ends the stage that reads the files.`,
    values: { step: stepText(step) },
    tab: 'save',
    throws: { [`step${index}`]: 0 },
  }))

function planOf(step: Step, facts: CallFacts): CallStep {
  if (step.op === 'coalesce') {
    return {
      call: 'CoalescedRDD.getPartitions',
      does: t`It makes each new partition out of whole partitions of the step before.`,
      calls: [
        {
          call: 'DefaultPartitionCoalescer.coalesce',
          does: t`It groups partitions by their preferred hosts, or takes runs of neighbours if they have none, and never looks at their sizes.`,
        },
      ],
    }
  }
  if (!isFrame(facts)) {
    return {
      call: 'ShuffledRDD.getPartitions',
      does: t`It makes as many partitions as were asked for, even if some stay empty.`,
    }
  }
  return {
    call: 'ShuffleExchangeExec.prepareShuffleDependency',
    does: step.columns?.length
      ? t`It sends each row to a partition by the hash of its columns, so equal values stay together.`
      : t`It deals the rows of each partition out to the new partitions in turn.`,
    pseudocode: step.columns?.length ? asCode('partition = murmur3(columns) mod count') : undefined,
  }
}

export const stepPlans = (facts: CallFacts): CallStep[] =>
  (facts.stages ?? []).map(({ stepIndex, partitions }) => {
    const step = facts.setup.steps![stepIndex]
    return { ...planOf(step, facts), values: { step: stepText(step), stepPartitions: partitions }, tab: 'save' }
  })

/** Puts the steps around the read. `before` has the tasks that end in a shuffle, and `last` is what a writing task computes. */
export function stepTasks(facts: CallFacts, read: MaybeStep[]): { before: CallStep[]; last: MaybeStep[] } {
  const before: CallStep[] = []
  let last = read
  for (const { stepIndex } of facts.stages ?? []) {
    const step = facts.setup.steps![stepIndex]
    const common = { values: { step: stepText(step) }, tab: 'save' } as const
    if (step.op === 'coalesce') {
      const does = t`It computes the partitions of its group one after another, in one task.`
      last = [{ ...common, call: 'CoalescedRDD.compute', does, calls: last }]
      continue
    }
    before.push({
      ...common,
      call: 'ShuffleMapTask.runTask',
      does: t`Each task of this stage writes its records to the executor’s disk, sorted by their new partition.`,
      calls: last,
    })
    const call = isFrame(facts) ? 'ShuffledRowRDD.compute' : 'ShuffledRDD.compute'
    last = [{ ...common, call, does: t`It fetches one partition’s records from all the tasks of the stage before.` }]
  }
  return { before, last }
}

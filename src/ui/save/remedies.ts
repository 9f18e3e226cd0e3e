// The buttons under the findings of a write.
import { t } from '@lingui/core/macro'
import type { WriteGoal, WriteProposal } from '../../core/explain/advice/advise-write'
import type { Finding } from '../../core/model/finding'
import type { Step } from '../../core/model/scenario'
import { HDFS_BLOCK_SIZE } from '../../core/model/settings/rows/splitting'
import { formatSize } from '../../core/model/sizes'
import { answered, notify } from '../../state/notices/notices'
import { updateSetup, useScenario } from '../../state/scenario/scenario'
import { ask } from '../../state/worker/ask'
import type { FindingAction } from '../shared/Finding'
import { stepText } from './call-text'
import { changeSteps } from './output-call'

export function applyProposal({ steps, write }: WriteProposal): void {
  updateSetup((setup) => ({ ...setup, steps: steps.length > 0 ? steps : undefined, write: write ?? setup.write }))
}

async function applyBest(goal: WriteGoal): Promise<void> {
  const { revision } = useScenario.getState()
  const outcome = await ask('writes.propose', goal)
  if (!answered(outcome) || useScenario.getState().revision !== revision) return
  const best = outcome.answer.proposals.at(0)
  if (best) applyProposal(best)
  else notify({ tone: 'info', text: t`No step comes near that.` })
}

function fewerFiles(isByFolder: boolean): FindingAction {
  if (isByFolder) return { label: t`Write one file in each folder`, run: () => applyBest({ kind: 'onePerFolder' }) }
  const bytes = HDFS_BLOCK_SIZE.byDefault
  const size = formatSize(bytes)
  return { label: t`Aim for files of ${size}`, run: () => applyBest({ kind: 'size', bytes }) }
}

function shuffleInstead(count: number): FindingAction {
  const step: Step = { op: 'repartition', count }
  const call = stepText(step)
  const isNarrowing = (each: Step): boolean => each.op === 'coalesce' && each.count === count
  const replaced = (steps: Step[]): Step[] => [step, ...steps.slice(steps.findIndex(isNarrowing) + 1)]
  return { label: t`Use ${call} instead`, run: () => changeSteps(replaced) }
}

function removeStep(step: Step): FindingAction {
  const isSame = (each: Step): boolean => stepText(each) === stepText(step)
  const without = (steps: Step[]): Step[] => steps.filter((_, nth) => nth !== steps.findIndex(isSame))
  return { label: t`Remove it`, run: () => changeSteps(without) }
}

export function remediesFor({ code, values }: Finding): FindingAction[] {
  if (code === 'tinyFiles') return values.cause === 'folders' ? [] : [fewerFiles(values.cause === 'tasksInEachFolder')]
  if (code === 'narrowedRead') return [shuffleInstead(values.taskCount)]
  return code === 'droppedStep' ? [removeStep(values.step)] : []
}

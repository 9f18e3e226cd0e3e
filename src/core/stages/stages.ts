import type { Job } from '../model/job'
import type { Conf } from '../model/settings/conf'
import type { Plan } from '../splits/plan'
import { readStage } from './read/read-stage'
import type { Stages } from './step-stage'

const known = new WeakMap<Conf, { plan: Plan; stages: Stages }>()

/** The read and the scenario's steps. It reads no record, and throws what Spark would as the steps are called. */
export async function planStages(plan: Plan, conf: Conf, job: Job): Promise<Stages> {
  if (known.get(conf)?.plan === plan) return known.get(conf)!.stages
  const read = readStage(plan, conf)
  const { steps, dropped } = conf.setup.steps?.length
    ? await (await import('./steps/apply-steps')).applySteps(read, plan, conf, job)
    : { steps: [], dropped: [] }
  const shuffle = steps.find(({ kind }) => kind !== 'coalesce')
  const last = steps.at(-1) ?? read
  const model = steps.find((step) => step.model)?.model
  const stages = { read, steps, dropped, mapSide: shuffle?.parent ?? last, last, isShuffled: !!shuffle, model }
  known.set(conf, { plan, stages })
  return stages
}

/** The task of `mapSide` that reads one of the read's partitions. */
export function taskOf({ steps }: Stages, partition: number): number {
  let task = partition
  for (const step of steps) {
    if (step.kind !== 'coalesce') break
    task = step.childOf(task)
  }
  return task
}

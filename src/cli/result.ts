import { Reading } from '../core/formats/reading'
import { UNHURRIED } from '../core/model/job'
import type { Conf } from '../core/model/settings/conf'
import { readerOf } from '../core/readers/readers'
import type { Plan } from '../core/splits/plan'
import { recordCountsOf } from '../core/stages/loads'
import type { StageModel, Stages } from '../core/stages/step-stage'

export interface ResultReport {
  /** The partitions after the last step. */
  result: Array<{ recordCount?: number; parents?: number[] }>
  /** Present where `result` is only a model. */
  resultModel?: StageModel
  droppedSteps?: number[]
}

async function countsBySplit({ splits, packing }: Plan, conf: Conf): Promise<Float64Array> {
  const reading = new Reading(splits, readerOf(conf).format(conf), packing)
  await reading.countAll(UNHURRIED)
  const counts = new Float64Array(splits.count)
  for (let index = 0; index < splits.count; index++) {
    counts[index] = (await reading.countOrFailure(splits.at(index), UNHURRIED)).count ?? 0
  }
  return counts
}

export async function resultOf(stages: Stages, plan: Plan, conf: Conf, mayCount: boolean): Promise<ResultReport> {
  const { last, dropped, model } = stages
  const step = stages.steps.at(-1)
  const bySplit = mayCount ? await countsBySplit(plan, conf) : undefined
  const counts = bySplit && recordCountsOf(last, ({ index }) => bySplit[index])
  const result = Array.from({ length: last.partitionCount }, (_, partition) => ({
    recordCount: counts?.[partition],
    parents: step?.kind === 'coalesce' ? [...step.parentsOf(partition)] : undefined,
  }))
  return { result, resultModel: model, droppedSteps: dropped.length > 0 ? dropped : undefined }
}

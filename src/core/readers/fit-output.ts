import type { Setup, Step } from '../model/scenario'
import { choiceOf, traitsOf } from './traits'

/** An RDD has no columns. A repartition that had nothing else goes. */
function withoutColumns(step: Step): Step[] {
  return step.count === undefined ? [] : [{ op: step.op, count: step.count }]
}

/**
 * After a change of reader, keeps of the steps and the output what the new reader can do: a DataFrame is written by
 * its writer, and an RDD by saveAsTextFile. The output path carries over.
 */
export function fitOutput(before: Setup, after: Setup): Setup {
  if (choiceOf(before.read) === choiceOf(after.read)) return after
  const { steps, save, write } = after
  if (traitsOf(after.read).isDataFrame) {
    const isCarriedOver = save && save === before.save
    return isCarriedOver ? { ...after, save: undefined, write: write ?? { path: save.path } } : after
  }
  const kept = steps?.flatMap(withoutColumns)
  return {
    ...after,
    valueCounts: undefined,
    steps: kept?.length ? kept : undefined,
    save: save ?? (write && { path: write.path }),
    write: undefined,
  }
}

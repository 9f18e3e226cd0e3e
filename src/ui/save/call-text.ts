import type { Setup, Step, WriteCall } from '../../core/model/scenario'
import { asCode } from '../../wording/as-code'
import { visible } from '../shared/text'

const quoted = (names: string[] = []): string[] => names.map((name) => visible(JSON.stringify(name)))

export function stepText(step: Step): string {
  const given = [step.count ?? [], quoted(step.op === 'repartition' ? step.columns : [])].flat()
  return asCode(`${step.op}(${given.join(', ')})`)
}

function writeTexts({ partitionBy, maxRecordsPerFile }: WriteCall): string[] {
  return [
    ...(partitionBy?.length ? [asCode(`partitionBy(${quoted(partitionBy).join(', ')})`)] : []),
    ...(maxRecordsPerFile === undefined ? [] : [asCode(`option("maxRecordsPerFile", ${maxRecordsPerFile})`)]),
  ]
}

/** The steps, and the calls of a write that bear on its files. */
export function callTexts({ steps = [], write }: Pick<Setup, 'steps' | 'write'>): string[] {
  const writes = write ? writeTexts(write) : []
  return [...steps.map(stepText), ...writes.map((call, nth) => (nth === 0 ? asCode(`write.${call}`) : call))]
}

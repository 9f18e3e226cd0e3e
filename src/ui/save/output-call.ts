import { HDFS } from '../../core/fs/namespace'
import type { SaveCall, Setup, Step, WriteCall } from '../../core/model/scenario'
import { traitsOf } from '../../core/readers/traits'
import { updateSetup } from '../../state/scenario/scenario'

export const DEFAULT_OUTPUT = { path: `${HDFS}/output` }

/** A DataFrame is written with its own writer, unless the scenario asks for saveAsTextFile. */
export const usesWriter = ({ read, save, write }: Setup): boolean => !!traitsOf(read).isDataFrame && (!!write || !save)

export function setSave(save: SaveCall, gesture?: string): void {
  updateSetup((setup) => ({ ...setup, save, write: undefined }), gesture)
}

export function setWrite(change: Partial<WriteCall>, gesture?: string): void {
  updateSetup(
    (setup) => ({ ...setup, save: undefined, write: { ...DEFAULT_OUTPUT, ...setup.write, ...change } }),
    gesture,
  )
}

export function changeSteps(change: (steps: Step[]) => Step[], gesture?: string): void {
  updateSetup((setup) => {
    const steps = change(setup.steps ?? [])
    return { ...setup, steps: steps.length > 0 ? steps : undefined }
  }, gesture)
}

export function setValueCount(column: string, count: number | undefined): void {
  updateSetup((setup) => {
    const others = Object.entries(setup.valueCounts ?? {}).filter(([name]) => name !== column)
    const counts = count === undefined ? others : [...others, [column, count] as const]
    return { ...setup, valueCounts: counts.length > 0 ? Object.fromEntries(counts) : undefined }
  }, 'valueCount')
}

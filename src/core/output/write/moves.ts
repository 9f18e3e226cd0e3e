import type { Stages, StageModel, StepStage } from '../../stages/step-stage'
import type { FolderKeys, FrameColumn, FrameSchema } from './columns'
import { exactly } from './range'
import type { Hashed, Move } from './spread'
import type { Uncertainty } from './summary'

const UNCERTAINTIES: Record<StageModel, Uncertainty> = {
  tiedHosts: 'tiedHosts',
  shuffleHosts: 'coalesceAfterShuffle',
  adaptive: 'adaptive',
  values: 'hashedDataColumn',
}

export interface Named {
  schema?: FrameSchema
  keys: FolderKeys
  partitionBy: FrameColumn[]
}

export const isInFolders = ({ folderIndex }: FrameColumn): boolean => folderIndex !== undefined

export function hashedColumnsOf(stage: StepStage, schema: FrameSchema | undefined): FrameColumn[] {
  return stage.kind === 'hash' ? [...new Set(stage.columns)].map((name) => schema?.find(name) ?? { name }) : []
}

function hashedOf(columns: FrameColumn[], { schema, keys, partitionBy }: Named): Hashed {
  const valuesOf = (some: FrameColumn[]): number =>
    some.reduce((product, column) => product * (schema!.valueCountOf(column) ?? Infinity), 1)
  const [inFolders, inFiles] = [columns.filter(isInFolders), columns.filter((column) => !isInFolders(column))]
  const groups = new Map<string, number>()
  return {
    groupOf(key) {
      const values = keys.folderOf(key, inFolders)
      if (!groups.has(values)) groups.set(values, groups.size)
      return groups.get(values)!
    },
    dataValues: valuesOf(inFiles),
    otherDataValues: valuesOf(inFiles.filter(({ name }) => !partitionBy.some((by) => schema!.isSame(by.name, name)))),
  }
}

export function movesOf({ steps }: Stages, named: Named): Move[] {
  return steps.map((stage): Move => {
    const { stepIndex: step, partitionCount: taskCount, countRange, model } = stage
    const taskRange = countRange ? { min: countRange[0], max: countRange[1] } : exactly(taskCount)
    const shared = { step, taskCount, taskRange, uncertainty: model && UNCERTAINTIES[model] }
    if (stage.kind === 'coalesce') return { ...shared, kind: 'coalesce', parentsOf: (task) => stage.parentsOf(task) }
    if (stage.kind === 'roundRobin')
      return { ...shared, kind: 'roundRobin', startOf: (task) => stage.firstChildOf(task) }
    return {
      ...shared,
      kind: 'hash',
      hashed: hashedOf(hashedColumnsOf(stage, named.schema), named),
      taskOf: stage.childOfFile && ((key) => stage.childOfFile!(named.keys.files[key] ?? 0)),
    }
  })
}

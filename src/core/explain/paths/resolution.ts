import { SparkError } from '../../model/errors'
import type { Lookup } from '../../fs/file-systems'
import { parsePath, type Path } from '../../fs/path'
import type { InputTrace, ListingTrace } from '../../fs/trace'

export interface Resolution extends InputTrace {
  /** The parts as typed; absent if Hadoop cannot parse them. */
  parts?: Path
  /** The first call of FileSystem.get for it; absent if Spark stopped earlier. */
  lookup?: Lookup
}

function partsOf(typed: string): Path | undefined {
  try {
    return parsePath(typed)
  } catch (error) {
    if (error instanceof SparkError) return undefined
    throw error
  }
}

export function resolutionsOf({ inputs, lookups }: ListingTrace, first: number, count: number): Resolution[] {
  return inputs.slice(first, first + count).map((input, nth) => ({
    ...input,
    parts: partsOf(input.typed),
    lookup: lookups.find(({ purpose }) => purpose === first + nth),
  }))
}

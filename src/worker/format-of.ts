import type { Format } from '../core/formats/format'
import { isRefusal } from '../core/model/errors'
import type { Snapshot } from './session'

/** Absent where the read's options are refused. The plan can hold all the same. */
export function formatOf(snapshot: Snapshot): Format | undefined {
  try {
    return snapshot.reading.format
  } catch (error) {
    if (isRefusal(error)) return undefined
    throw error
  }
}

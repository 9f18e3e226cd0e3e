import type { Job } from '../../model/job'
import type { Split } from '../../splits/splits'
import type { CloseUp } from '../format'
import type { Reading } from '../reading'
import type { GroupUnit } from './groups'

export interface GroupCloseUp extends CloseUp {
  /** The group that the edge cuts. Absent where the edge lies between groups or in the footer. */
  cut?: GroupUnit
}

export async function groupCloseUpAt(reading: Reading, split: Split, job: Job): Promise<GroupCloseUp> {
  const cut = await reading.of(split.fileIndex)?.unitsIn(split.start, split.start, job)
  return { cut: cut?.[0] as GroupUnit | undefined }
}

import type { DamageKind, RecordPlace } from '../../core/formats/text/content/comparison'
import { begunCheckOf } from '../../core/formats/text/content/damage-check'
import { spanOf, type Side } from '../../core/formats/text/content/damage-list'
import type { Span } from '../../core/model/bytes/source'
import type { Job } from '../../core/model/job'
import type { Snapshot } from '../session'

export interface DamageMark extends Span, RecordPlace {
  kind: DamageKind
}

/** A screenful of a file: its bytes, or for a compressed file the numbers of its records. */
export interface MarksRequest extends Span {
  file: number
}

export async function damageMarks(
  snapshot: Snapshot,
  { file, start, end }: MarksRequest,
  job: Job,
): Promise<DamageMark[]> {
  const byRecord = !!snapshot.input.files[file]?.codec
  const sideOf: Side = (kind, damaged) => {
    const span = byRecord ? { start: damaged.record, end: damaged.record + 1 } : spanOf(kind, damaged)
    return damaged.file - file || (span.end <= start ? -1 : span.start >= end ? 1 : 0)
  }
  const marks = new Map<string, DamageMark>()
  for (const [kind, damaged] of (await begunCheckOf(snapshot)?.list.within(sideOf, job)) ?? []) {
    const mark = { kind, ...spanOf(kind, damaged), record: damaged.record, isHeld: damaged.isHeld }
    // Thousands of lines can be missing before one record.
    marks.set([kind, mark.isHeld, byRecord ? mark.record : mark.start].join(), mark)
  }
  return [...marks.values()]
}

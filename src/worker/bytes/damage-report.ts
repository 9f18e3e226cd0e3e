import type { Span } from '../../core/model/bytes/source'
import type { DamageKind, DamagedRecord, RecordPlace } from '../../core/formats/text/content/comparison'
import { DamageList, spanOf, type Side } from '../../core/formats/text/content/damage-list'
import { canDamage, type DamageTallies } from '../../core/formats/text/content/damage-pass'
import type { Coverage, Spot } from '../../core/formats/text/content/pass'
import type { Quote } from '../../core/formats/text/content/quote'
import type { Job } from '../../core/model/job'
import { oncePer } from '../../core/model/recent'
import { MAX_INT } from '../../core/model/settings/parsers'
import type { Input } from '../../core/splits/input'
import type { Splits } from '../../core/splits/splits'
import type { Snapshot } from '../session'
import { quotesFor } from './excerpt'
import { BOUNDS, budgetOf, named, reporting, type Effort, type NamedFiles, type Report } from './report'
import { asLines } from '../../core/formats/text/line-options'

export interface ExampleRequest {
  listId: number
  kind: DamageKind
  /** How many of its kind come before it. */
  nth: number
}

/** One damaged record. While the check goes on, its texts are not yet quoted. */
export interface Example extends ExampleRequest, Spot, RecordPlace {
  files: NamedFiles
  expected?: Quote
  given?: Quote
  owners: Array<{ split: number; partition: number }>
}

export interface DamageReport extends Omit<Report, 'files'> {
  /** Changes when the check starts over. */
  listId: number
  kinds: Array<{ count: number; first: Example }>
  /** Whether the delimiter can damage records by itself, without a maximum line length. */
  hasRiskyDelimiter: boolean
}

interface Listed {
  id: number
  list: DamageList
}

const lastListed = oncePer((_input: Input): { listed?: Listed } => ({}))
let listCount = 0

const cutAlike = (a: Splits, b: Splits): boolean =>
  a.sizes.every((size, file) => a.countIn(file) === b.countIn(file) && (size === b.sizes[file] || a.countIn(file) < 2))

/** The check that has been begun, if it holds for this plan. */
export function listedFor({ input, plan, reading }: Snapshot): Listed | undefined {
  const { listed } = lastListed(input)
  if (!listed || JSON.stringify(listed.list.format) !== JSON.stringify(reading.format.lines)) return undefined
  return cutAlike(listed.list.splits, plan.splits) ? listed : undefined
}

function exampleOf({ input, plan }: Snapshot, request: ExampleRequest, damaged: DamagedRecord): Example {
  const { file, offset, line, record, isHeld, records } = damaged
  const owners = records.map(({ split }) => ({ split, partition: plan.packing.partitionOf(split) }))
  return { ...request, file, offset, line, record, isHeld, owners, files: named(input, [damaged]) }
}

export async function damageReport(snapshot: Snapshot, effort: Effort, job: Job<DamageReport>): Promise<DamageReport> {
  const { input, plan, reading } = snapshot
  const listed = listedFor(snapshot) ?? { id: ++listCount, list: new DamageList(plan.splits, asLines(reading.format)) }
  lastListed(input).listed = listed
  const { pass } = listed.list
  const hasRiskyDelimiter = canDamage({ ...asLines(reading.format), maxLineLength: MAX_INT })

  function report({ checkedBytes, totalBytes, isDone, ...damage }: DamageTallies & Coverage): DamageReport {
    return {
      checkedBytes,
      totalBytes,
      isDone,
      listId: listed.id,
      kinds: Object.entries(damage).map(([kind, { count, first }]) => ({
        count,
        first: exampleOf(snapshot, { listId: listed.id, kind: kind as DamageKind, nth: 0 }, first),
      })),
      hasRiskyDelimiter,
      isPastBound: !isDone && pass.spent >= BOUNDS.damage,
    }
  }

  const found = await pass.run(budgetOf(effort, BOUNDS.damage), reporting(job, report))
  const told = report(found)
  // They are in the order in which they were found, so a compressed file is expanded once for all of them.
  for (const { first } of told.kinds)
    Object.assign(first, await quotesFor(snapshot, first.kind, found[first.kind]!.first, job))
  return told
}

/** Absent where the plan has changed since that list was made. */
export async function damagedRecord(
  snapshot: Snapshot,
  request: ExampleRequest,
  job: Job,
): Promise<Example | undefined> {
  const { listId, kind, nth } = request
  const listed = listedFor(snapshot)
  const damaged = listed?.id === listId ? await listed.list.at(kind, nth, job) : undefined
  return damaged && { ...exampleOf(snapshot, request, damaged), ...(await quotesFor(snapshot, kind, damaged, job)) }
}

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
  for (const [kind, damaged] of (await listedFor(snapshot)?.list.within(sideOf, job)) ?? []) {
    const mark = { kind, ...spanOf(kind, damaged), record: damaged.record, isHeld: damaged.isHeld }
    // Thousands of lines can be missing before one record.
    marks.set([kind, mark.isHeld, byRecord ? mark.record : mark.start].join(), mark)
  }
  return [...marks.values()]
}

import type { Span } from '../../core/model/bytes/source'
import type { Harm, Harmed, RecordPlace } from '../../core/explain/content/comparison'
import { DamageList, spanOf, type Side } from '../../core/explain/content/damage-list'
import { canDamage, type Harms } from '../../core/explain/content/damage-pass'
import type { Coverage, Spot } from '../../core/explain/content/pass'
import type { Quote } from '../../core/explain/content/quote'
import type { Job } from '../../core/model/job'
import { oncePer } from '../../core/model/recent'
import { MAX_INT } from '../../core/model/settings/parsers'
import type { Input } from '../../core/splits/input'
import type { Splits } from '../../core/splits/splits'
import type { Snapshot } from '../session'
import { quotesFor } from './excerpt'
import { BOUNDS, budgetOf, named, reporting, type Effort, type NamedFiles, type Report } from './report'

export interface ExampleRequest {
  listId: number
  harm: Harm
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
  if (!listed || JSON.stringify(listed.list.format) !== JSON.stringify(reading.format)) return undefined
  return cutAlike(listed.list.splits, plan.splits) ? listed : undefined
}

function exampleOf({ input, plan }: Snapshot, request: ExampleRequest, harmed: Harmed): Example {
  const { file, offset, line, record, isHeld, records } = harmed
  const owners = records.map(({ split }) => ({ split, partition: plan.packing.partitionOf(split) }))
  return { ...request, file, offset, line, record, isHeld, owners, files: named(input, [harmed]) }
}

export async function damageReport(snapshot: Snapshot, effort: Effort, job: Job<DamageReport>): Promise<DamageReport> {
  const { input, plan, reading } = snapshot
  const listed = listedFor(snapshot) ?? { id: ++listCount, list: new DamageList(plan.splits, reading.format) }
  lastListed(input).listed = listed
  const { pass } = listed.list
  const hasRiskyDelimiter = canDamage({ ...reading.format, maxLineLength: MAX_INT })

  function report({ checkedBytes, totalBytes, isDone, ...damage }: Harms & Coverage): DamageReport {
    return {
      checkedBytes,
      totalBytes,
      isDone,
      listId: listed.id,
      kinds: Object.entries(damage).map(([harm, { count, first }]) => ({
        count,
        first: exampleOf(snapshot, { listId: listed.id, harm: harm as Harm, nth: 0 }, first),
      })),
      hasRiskyDelimiter,
      isPastBound: !isDone && pass.spent >= BOUNDS.damage,
    }
  }

  const found = await pass.run(budgetOf(effort, BOUNDS.damage), reporting(job, report))
  const told = report(found)
  // They are in the order in which they were found, so a compressed file is expanded once for all of them.
  for (const { first } of told.kinds)
    Object.assign(first, await quotesFor(snapshot, first.harm, found[first.harm]!.first, job))
  return told
}

/** Absent where the plan has changed since that list was made. */
export async function damagedRecord(
  snapshot: Snapshot,
  request: ExampleRequest,
  job: Job,
): Promise<Example | undefined> {
  const { listId, harm, nth } = request
  const listed = listedFor(snapshot)
  const harmed = listed?.id === listId ? await listed.list.at(harm, nth, job) : undefined
  return harmed && { ...exampleOf(snapshot, request, harmed), ...(await quotesFor(snapshot, harm, harmed, job)) }
}

export interface HarmMark extends Span, RecordPlace {
  harm: Harm
}

/** A screenful of a file: its bytes, or for a compressed file the numbers of its records. */
export interface MarksRequest extends Span {
  file: number
}

export async function harmMarks(snapshot: Snapshot, { file, start, end }: MarksRequest, job: Job): Promise<HarmMark[]> {
  const byRecord = !!snapshot.input.files[file]?.codec
  const sideOf: Side = (harm, harmed) => {
    const span = byRecord ? { start: harmed.record, end: harmed.record + 1 } : spanOf(harm, harmed)
    return harmed.file - file || (span.end <= start ? -1 : span.start >= end ? 1 : 0)
  }
  const marks = new Map<string, HarmMark>()
  for (const [harm, harmed] of (await listedFor(snapshot)?.list.within(sideOf, job)) ?? []) {
    const mark = { harm, ...spanOf(harm, harmed), record: harmed.record, isHeld: harmed.isHeld }
    // Thousands of lines can be missing before one record.
    marks.set([harm, mark.isHeld, byRecord ? mark.record : mark.start].join(), mark)
  }
  return [...marks.values()]
}

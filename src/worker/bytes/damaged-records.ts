// What the screen adds to a finding of damaged records: their quotes, and the records after the first.
import type { DamageKind, DamagedRecord } from '../../core/formats/text/content/comparison'
import { begunCheckOf, exampleOf, type DamageExample } from '../../core/formats/text/content/damage-check'
import { ExpandedBytes } from '../../core/formats/text/content/expanded-bytes'
import { quotesOf, type Quote } from '../../core/formats/text/content/quote'
import { sourceOf } from '../../core/formats/file-access'
import { asLines } from '../../core/formats/text/line-options'
import type { Finding } from '../../core/model/finding'
import type { Job } from '../../core/model/job'
import { Recent } from '../../core/model/recent'
import type { Input } from '../../core/splits/input'
import type { Snapshot } from '../session'

export interface ExampleRequest {
  listId: number
  kind: DamageKind
  /** How many of its kind come before it. */
  nth: number
}

interface Quotes {
  expected: Quote
  given?: Quote
}

export type QuotedExample = ExampleRequest & DamageExample & Quotes

export interface DamageCheck {
  /** Changes when the check starts over. */
  listId: number
  /** Empty while the check goes on. */
  firsts: Partial<Record<DamageKind, QuotedExample>>
}

const MAX_OPEN_FILES = 2

class OpenFiles extends WeakMap<Input, Recent<number, ExpandedBytes>> {}
/** A slider asks for the same quotes at every step, and in a compressed file they can take a long read. */
class KnownQuotes extends WeakMap<DamagedRecord, Quotes> {}

function expandedBytesOf({ input, reading }: Snapshot, file: number): ExpandedBytes {
  const open = reading.scans.of(OpenFiles)
  if (!open.has(input)) open.set(input, new Recent(MAX_OPEN_FILES))
  return open.get(input)!.obtain(file, () => new ExpandedBytes(input.files[file], asLines(reading.format)))
}

async function quotesFor(snapshot: Snapshot, kind: DamageKind, damaged: DamagedRecord, job: Job): Promise<Quotes> {
  const known = snapshot.reading.scans.of(KnownQuotes)
  if (known.has(damaged)) return known.get(damaged)!
  const file = snapshot.input.files[damaged.file]
  const expanded = file.codec && expandedBytesOf(snapshot, damaged.file)
  const spans = kind === 'repeated' ? [damaged.expected] : [damaged.expected, ...damaged.records]
  const [expected, given] = await quotesOf(spans, (start, end) =>
    expanded ? expanded.read(start, end, job) : sourceOf(file).read(start, end),
  )
  known.set(damaged, { expected, given })
  return { expected, given }
}

/** Absent where the plan has changed since that list was made. */
export async function quotedExample(
  snapshot: Snapshot,
  request: ExampleRequest,
  job: Job,
): Promise<QuotedExample | undefined> {
  const { listId, kind, nth } = request
  const begun = begunCheckOf(snapshot)
  const damaged = begun?.id === listId ? await begun.list.at(kind, nth, job) : undefined
  if (!damaged) return undefined
  return { ...request, ...exampleOf(snapshot, damaged, nth), ...(await quotesFor(snapshot, kind, damaged, job)) }
}

export function unquotedCheck(snapshot: Snapshot): DamageCheck | undefined {
  const begun = begunCheckOf(snapshot)
  return begun && { listId: begun.id, firsts: {} }
}

export async function quotedCheck(snapshot: Snapshot, findings: Finding[], job: Job): Promise<DamageCheck | undefined> {
  const check = unquotedCheck(snapshot)
  if (!check) return undefined
  const damage = findings.flatMap(({ code, values }) => (code === 'damagedRecords' ? values : []))
  // In the input's order, so that a compressed file is expanded once for all of them.
  damage.sort(({ example: a }, { example: b }) => a.file - b.file || a.offset - b.offset)
  for (const { kind } of damage) {
    check.firsts[kind] = await quotedExample(snapshot, { listId: check.listId, kind, nth: 0 }, job)
  }
  return check
}

import { finding, type Finding } from '../../../model/finding'
import { MAX_INT } from '../../../model/settings/parsers'
import type { Input } from '../../../splits/input'
import type { Splits } from '../../../splits/splits'
import { placeOf, type CheckedBytes, type ContentCheck, type Place, type PlannedRead } from '../../content-check'
import type { DamageKind, DamagedRecord, RecordPlace } from './comparison'
import { DamageList } from './damage-list'
import { canDamage, type DamageTallies } from './damage-pass'
import { runCheck } from './run-check'

/** One damaged record. */
export interface DamageExample extends Place, RecordPlace {
  /** How many of its kind come before it. */
  nth: number
  /** The splits that give a record of it: none where it is lost or dropped, and two for a repeat. */
  owners: Array<{ split: number; partition: number }>
}

export interface DamageFindings {
  damagedRecords: CheckedBytes & {
    kind: DamageKind
    count: number
    example: DamageExample
    /** Each is given once, with the first kind that it mends. */
    remedy?: 'removeMaxLineLength' | 'changeDelimiter'
  }
  riskyDelimiter: CheckedBytes
}

declare module '../../../model/finding' {
  interface Findings extends DamageFindings {}
}

/** docs/records.md states it. */
const MAX_BYTES_CHECKED = 2 ** 30
const KINDS: DamageKind[] = ['lost', 'repeated', 'altered', 'invented', 'dropped']

interface BegunCheck {
  /** Changes when the check starts over. */
  id: number
  formatId: string
  list: DamageList
}

/** The last check of each input. */
class BegunChecks extends WeakMap<Input, BegunCheck> {
  count = 0
}

const cutAlike = (a: Splits, b: Splits): boolean =>
  a === b ||
  a.input.files.every(
    (_, file) =>
      a.countIn(file) === b.countIn(file) && (a.countIn(file) < 2 || a.splitSizeOf(file) === b.splitSizeOf(file)),
  )

/** The check that has been begun, if it holds for this plan. */
export function begunCheckOf({ input, plan, reading }: PlannedRead): BegunCheck | undefined {
  const begun = reading.scans.of(BegunChecks).get(input)
  return begun?.formatId === reading.format.id && cutAlike(begun.list.splits, plan.splits) ? begun : undefined
}

export function exampleOf({ input, plan }: PlannedRead, damaged: DamagedRecord, nth: number): DamageExample {
  const { record, isHeld, records } = damaged
  const owners = records.map(({ split }) => ({ split, partition: plan.packing.partitionOf(split) }))
  return { nth, ...placeOf(input, damaged), record, isHeld, owners }
}

function findingsIn(read: PlannedRead, found: DamageTallies, checked: CheckedBytes, isRisky: boolean): Finding[] {
  const kinds = KINDS.filter((kind) => found[kind])
  const remedies = kinds.map((kind) => (isRisky && kind !== 'dropped' ? 'changeDelimiter' : 'removeMaxLineLength'))
  return kinds.map((kind, nth) => {
    const { count, first } = found[kind]!
    const remedy = remedies.indexOf(remedies[nth]) === nth ? remedies[nth] : undefined
    return finding('damagedRecords', 'danger', { kind, count, example: exampleOf(read, first, 0), remedy, ...checked })
  })
}

/** Sets the records of all partitions against the file read in one piece. */
export const checkRecords: ContentCheck = async (read, effort, job) => {
  const { input, plan, reading } = read
  const { lines, id: formatId } = reading.format
  if (!lines || !canDamage(lines)) return []
  const checks = reading.scans.of(BegunChecks)
  const begun = begunCheckOf(read) ?? { id: ++checks.count, formatId, list: new DamageList(plan.splits, lines) }
  checks.set(input, begun)
  // Whether the delimiter can damage records by itself, without a maximum line length.
  const isRisky = canDamage({ ...lines, maxLineLength: MAX_INT })
  return runCheck(begun.list.pass, { effort, maxBytes: MAX_BYTES_CHECKED }, job, (found, checked) => {
    const findings = findingsIn(read, found, checked, isRisky)
    const isUndamaged = findings.length === 0 && found.isDone && found.checkedBytes > 0
    return isUndamaged && isRisky ? [finding('riskyDelimiter', 'info', checked)] : findings
  })
}

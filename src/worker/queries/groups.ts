// What the screen asks of Parquet and ORC. A question can outlive its format, and is then answered with `undefined`.
import type { FileGroups, NumberedGroup } from '../../core/formats/columnar/file-groups'
import { groupsOf } from '../../core/formats/columnar/input-groups'
import { taskRowsOf, type TaskCounts } from '../../core/formats/columnar/task-rows'
import { canCount } from '../../core/formats/format'
import type { Span } from '../../core/model/bytes/source'
import { SparkError } from '../../core/model/errors'
import type { Job } from '../../core/model/job'
import type { Column } from '../../core/model/layout'
import { oncePer } from '../../core/model/recent'
import type { Input } from '../../core/splits/input'
import { MAX_PIECES_COUNTED, splitsOf } from '../../core/splits/plan'
import type { Session, Snapshot } from '../session'

export async function tasks({ current: { reading } }: Session, _: null, job: Job): Promise<TaskCounts | undefined> {
  if (!reading.format.layoutOf) return undefined
  const { partitionCount, withRows, empty, unknown, isModel } = await taskRowsOf(reading, job)
  return { partitionCount, withRows, empty, unknown, isModel }
}

const footerlessCounts = oncePer((_input: Input) => new Map<string, number>())

/** How many files a model would apply to. */
export function withoutFooter({ current: { reading, input } }: Session): number {
  const [{ format }, counts] = [reading, footerlessCounts(input)]
  if (!counts.has(format.name)) {
    counts.set(format.name, input.files.filter((file) => file.node.size > 0 && !canCount(format, file)).length)
  }
  return counts.get(format.name)!
}

/** A group, and the split and partition that read it. */
export interface ReadGroup extends NumberedGroup {
  file: number
  path: string
  split: number
  partition: number
  /** How many splits it has bytes in. */
  splitCount: number
}

function readGroupOf({ plan: { splits, packing }, input }: Snapshot, file: number, group: NumberedGroup): ReadGroup {
  const [split, first, last] = [group.decidingByte, group.start, Math.max(group.start, group.end - 1)].map((byte) =>
    splits.indexAt(file, byte),
  )
  const { path } = input.files[file]
  return { ...group, file, path, split, partition: packing.partitionOf(split), splitCount: last - first + 1 }
}

export interface PartitionGroups {
  groupCount: number
  rows: number
  /** From the `first` that was asked for. */
  groups: ReadGroup[]
  isModel: boolean
  /** What keeps the totals from being whole. */
  gap?: 'noFooter' | 'damaged' | 'tooManyPieces'
  splitCount: number
}

export async function ofPartition(
  { current: snapshot }: Session,
  { partition, first, count }: { partition: number; first: number; count: number },
  job: Job,
): Promise<PartitionGroups | undefined> {
  const { plan, reading } = snapshot
  if (!reading.format.layoutOf || partition >= plan.packing.partitionCount) return undefined
  const splitCount = plan.packing.sizeOf(partition)
  const found: PartitionGroups = { groupCount: 0, rows: 0, groups: [], isModel: false, splitCount }
  if (splitCount > MAX_PIECES_COUNTED) return { ...found, gap: 'tooManyPieces' }
  for (const { file, fileIndex, start, length } of splitsOf(plan, partition)) {
    await job.pace()
    const groups = await groupsOf(reading.format, file).catch((error: unknown) => {
      if (!(error instanceof SparkError)) throw error
    })
    if (canCount(reading.format, file) && !reading.isExact(fileIndex)) found.gap = 'damaged'
    else if (!groups) found.gap ??= 'noFooter'
    if (!groups) continue
    const taken = groups.takenBy(start, length)
    for (let nth = Math.max(0, first - found.groupCount); nth < taken.groupCount && found.groups.length < count; nth++)
      found.groups.push(readGroupOf(snapshot, fileIndex, groups.at(taken.first + nth)))
    found.groupCount += taken.groupCount
    found.rows += taken.rows
    found.isModel ||= !groups.layout
  }
  return found
}

const MAX_COLUMNS_SHOWN = 200

export interface Structure {
  groupCount: number
  /** From the `first` that was asked for. */
  groups: ReadGroup[]
  /** Where the last group ends. */
  dataEnd: number
  /** The place in the order of the group at the offset, or of the next. */
  selected: number
  /** Absent for a model. */
  footer?: Span & { rows: number; compression?: string; columns: Column[]; columnCount: number }
}

function footerOf(groups: FileGroups): Structure['footer'] {
  if (!groups.layout) return undefined
  const { footer, compression, columns } = groups.layout
  const rows = groups.rowsBefore(groups.count)
  return { ...footer, rows, compression, columns: columns.slice(0, MAX_COLUMNS_SHOWN), columnCount: columns.length }
}

/** `null` for a file with neither a footer nor a model. It throws what Spark does at a damaged file. */
export async function structure(
  { current: snapshot }: Session,
  { file, offset, first, count }: { file: number; offset: number; first: number; count: number },
): Promise<Structure | null | undefined> {
  const { reading, input } = snapshot
  if (!reading.format.layoutOf || file >= input.files.length) return undefined
  const groups = await groupsOf(reading.format, input.files[file])
  if (!groups) return null
  const next = groups.countBefore(offset)
  const start = Math.max(0, Math.min(first, groups.count - count))
  return {
    groupCount: groups.count,
    groups: Array.from({ length: Math.min(count, groups.count) }, (_, nth) =>
      readGroupOf(snapshot, file, groups.at(start + nth)),
    ),
    dataEnd: groups.count > 0 ? groups.at(groups.count - 1).end : 0,
    selected: next > 0 && groups.at(next - 1).end > offset ? next - 1 : next,
    footer: footerOf(groups),
  }
}

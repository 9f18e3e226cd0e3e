// Findings about Parquet and ORC, whose tasks take whole row groups or stripes.
import { coresOf } from '../../splits/parallelism'
import { taskRowsOf, type TaskRows } from '../../formats/columnar/task-rows'
import type { PlannedRead } from '../../formats/content-check'
import { Reading } from '../../formats/reading'
import { nameOf } from '../../fs/path'
import { applying, finding, type Finding } from '../../model/finding'
import type { Job } from '../../model/job'
import type { ColumnarName } from '../../model/layout'
import { Conf, withSetting } from '../../model/settings/conf'
import { OPEN_COST } from '../../model/settings/rows/data-frame'
import { readerOf } from '../../readers/readers'
import { roundGroupSize } from '../advice/group-size'

interface OfGroups {
  format: ColumnarName
  /** It rests on the scenario's `rowGroupSize`. */
  isModel: boolean
}

export interface GroupFindings {
  emptyTasks: OfGroups & {
    count: number
    partitionCount: number
    /** Some other tasks may be empty too. */
    isPartial: boolean
    firstPartition: number
    firstSplit: number
    splitSize: number
    /** Of the first. With `noGroup`, its splits hold only a footer or the end of a group that is no larger than a split. */
    cause: 'largeGroups' | 'noGroup' | 'noRows' | 'skippedFile'
    /** A row group size with which the files would fill these splits. */
    rewriteSize?: number
  }
  hugeGroup: OfGroups & {
    name: string
    index: number
    size: number
    rows?: number
    isOnlyGroup: boolean
    split: number
    partition: number
    splitSize: number
    rewriteSize: number
  }
  fewerGroupsThanCores: OfGroups & { groupCount: number; cores: number; rewriteSize: number; splitSize: number }
  /** Takes the place of `belowParallelism`, whose remedy would add only empty tasks. */
  smallerSplitsAddNoRows: OfGroups & { partitionCount: number; parallelism: number }
}

declare module '../../model/finding' {
  interface Findings extends GroupFindings {}
}

/** A group is huge from this many splits, and this many times the mean of the input's other groups. */
const HUGE_FROM_SPLITS = 2
const HUGE_FROM_MEANS = 3
/** Below this, the whole input is read in a moment whatever its groups. */
const WARNING_FROM_BYTES = 16 * 2 ** 20

const ofGroups = ({ groups: { format, isModel } }: TaskRows): OfGroups => ({ format, isModel })
const severityOf = (bytes: number): 'warning' | 'info' => (bytes >= WARNING_FROM_BYTES ? 'warning' : 'info')

function emptyTasks({ plan: { splits, packing }, input }: PlannedRead, tasks: TaskRows): Finding | undefined {
  const { empty: count, partitionCount, firstEmpty, groups: all } = tasks
  if (firstEmpty === undefined) return undefined
  const { index, fileIndex, start } = splits.at(packing.splitOf(firstEmpty, 0))
  const [groups, splitSize] = [all.files[fileIndex], splits.splitSizeOf(fileIndex)]
  const held = groups?.holding(start)
  let cause: GroupFindings['emptyTasks']['cause'] =
    held && held.end - held.start > splitSize ? 'largeGroups' : 'noGroup'
  if (!groups?.takenBy(0, Infinity).hasRows) cause = 'noRows'
  if (all.damaged.has(fileIndex)) cause = 'skippedFile'
  // Smaller groups do nothing for a split that holds only a footer.
  const isLarge = cause === 'largeGroups' || all.groupBytes > splitSize * all.groupCount
  return finding('emptyTasks', 2 * count >= partitionCount ? severityOf(input.totalSize) : 'info', {
    ...ofGroups(tasks),
    count,
    partitionCount,
    isPartial: tasks.unknown > 0,
    firstPartition: firstEmpty,
    firstSplit: index,
    splitSize,
    cause,
    rewriteSize: isLarge ? roundGroupSize(splitSize) : undefined,
  })
}

function hugeGroup({ plan: { splits, packing }, input }: PlannedRead, tasks: TaskRows): Finding | undefined {
  const { largest, files, groupCount, groupBytes } = tasks.groups
  if (!largest) return undefined
  const { file, index, rows } = largest
  const [groups, size, splitSize] = [files[file]!, largest.end - largest.start, splits.splitSizeOf(file)]
  const othersSize = groupBytes - size
  if (size < HUGE_FROM_SPLITS * splitSize || size * (groupCount - 1) < HUGE_FROM_MEANS * othersSize) return undefined
  const split = splits.indexAt(file, largest.decidingByte)
  return finding('hugeGroup', severityOf(size), {
    ...ofGroups(tasks),
    name: nameOf(input.files[file].path),
    index,
    size,
    rows,
    isOnlyGroup: groups.count === 1,
    split,
    partition: packing.partitionOf(split),
    splitSize,
    rewriteSize: roundGroupSize(splitSize),
  })
}

function fewerGroupsThanCores({ conf, plan }: PlannedRead, tasks: TaskRows): Finding | undefined {
  const { groupCount, groupBytes, unknownFileCount, damaged, largest } = tasks.groups
  const cores = coresOf(conf).count
  if (!largest || groupCount >= cores || unknownFileCount > 0 || damaged.size > 0) return undefined
  return finding('fewerGroupsThanCores', severityOf(groupBytes), {
    ...ofGroups(tasks),
    groupCount,
    cores,
    rewriteSize: roundGroupSize(groupBytes / cores),
    splitSize: plan.splits.splitSizeOf(largest.file),
  })
}

async function smallerSplitsAddNoRows(read: PlannedRead, tasks: TaskRows, job: Job): Promise<Finding | undefined> {
  const { conf, input, plan, reading } = read
  const reader = readerOf(conf)
  const few = reader
    .findings(plan as Parameters<typeof reader.findings>[0], conf)
    .find((found) => found.code === 'belowParallelism')
  if (few?.values.cause !== 'minSplitSize') return undefined
  const { splits, packing } = reader.plan(input, new Conf(withSetting(conf.setup, OPEN_COST, 0)))
  const tried = await taskRowsOf(new Reading(splits, reading.format, packing, reading.scans), job)
  if (tried.partitionCount - tried.empty > tasks.partitionCount - tasks.empty) return undefined
  const { partitionCount, divisor: parallelism } = few.values
  return finding('smallerSplitsAddNoRows', 'info', { ...ofGroups(tasks), partitionCount, parallelism })
}

export async function groupFindings(read: PlannedRead, job: Job): Promise<Finding[]> {
  const tasks = await taskRowsOf(read.reading, job)
  return applying(
    emptyTasks(read, tasks),
    hugeGroup(read, tasks),
    fewerGroupsThanCores(read, tasks),
    await smallerSplitsAddNoRows(read, tasks, job),
  )
}

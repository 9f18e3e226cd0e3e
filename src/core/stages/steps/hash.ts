import { InputError } from '../../model/errors'
import type { Job } from '../../model/job'
import type { Conf } from '../../model/settings/conf'
import type { FrameInput } from '../../readers/data-frame/data-frame'
import type { Columns } from '../../readers/data-frame/filter/partition-columns'
import { folderIndexesOf } from '../../readers/data-frame/filter/prune'
import type { Packing, Plan } from '../../splits/plan'
import { splitsStage } from '../read/read-stage'
import type { Stage } from '../stage'
import type { HashStage, Unplaced } from '../step-stage'
import { joinBySize } from './adaptive'
import { groupsOf } from './groups'
import { HASH_SEED, hashValue } from './hash-value'
import { everySplit } from './round-robin'

const FOLDERS_PER_PACE = 1024

export interface Hashing {
  columns: Columns
  names: string[]
  count: number
  /** Whether adaptive execution may join the partitions. */
  isJoined: boolean
}

async function hashFolders(input: FrameInput, { columns, names, count }: Hashing, job: Job): Promise<Uint32Array> {
  const typed = names.map((name) => columns.at(columns.indexOf(name)))
  const partitions = new Uint32Array(input.partitionFolders.length)
  for (let folder = 0; folder < partitions.length; folder++) {
    if (folder % FOLDERS_PER_PACE === 0) await job.pace()
    const hash = typed.reduce(
      (seed, column) => hashValue(column.values[column.valueIndexes[folder]], column, seed),
      HASH_SEED,
    )
    partitions[folder] = ((hash % count) + count) % count
  }
  return folderIndexesOf(input).map((folder) => partitions[folder])
}

/** A partition gets its splits in the order in which the read's tasks meet them. */
function packingOf({ splits, packing }: Plan, childByFile: Uint32Array, partitionCount: number): Packing {
  const childBySplit = new Uint32Array(splits.count)
  childByFile.forEach((child, file) => childBySplit.fill(child, splits.firstIn(file), splits.firstIn(file + 1)))
  function* inReadOrder(): Generator<number> {
    for (let parent = 0; parent < packing.partitionCount; parent++) {
      for (let nth = 0, size = packing.sizeOf(parent); nth < size; nth++) yield packing.splitOf(parent, nth)
    }
  }
  const { membersOf, groupOf } = groupsOf(childBySplit, partitionCount, Uint32Array.from(inReadOrder()))
  return {
    partitionCount,
    partitionOf: groupOf,
    sizeOf: (partition) => membersOf(partition).length,
    splitOf: (partition, nth) => membersOf(partition)[nth],
  }
}

type Made = Omit<Unplaced<HashStage>, 'kind' | 'parent' | 'columns'>

async function byFolder(plan: Plan, hashing: Hashing, conf: Conf, job: Job): Promise<Made> {
  const { splits } = plan
  const { files } = splits.input
  let { count } = hashing
  let childByFile =
    count === 1 ? new Uint32Array(files.length) : await hashFolders(splits.input as FrameInput, hashing, job)
  let countRange: HashStage['countRange']
  if (hashing.isJoined) {
    const sizes = new Float64Array(count)
    files.forEach(({ node }, file) => (sizes[childByFile[file]] += node.size))
    const joined = joinBySize(sizes, conf)
    childByFile = childByFile.map((child) => joined.joinedTo[child])
    count = joined.count
    countRange = [1, Math.max(1, sizes.filter((size) => size > 0).length)]
  }
  return {
    ...splitsStage({ splits, packing: packingOf(plan, childByFile, count) }, conf, () => []),
    childOfFile: (file) => childByFile[file],
    ...(countRange && countRange[1] > 1 && { model: 'adaptive', countRange }),
  }
}

function byValue({ splits }: Plan, { columns, names, count, isJoined }: Hashing, conf: Conf): Made {
  const { input } = splits
  const given = Object.entries(conf.setup.valueCounts ?? {})
  const valueCount = names
    .filter((name, nth) => names.findIndex((other) => columns.isSame(other, name)) === nth)
    .map((name) =>
      columns.indexOf(name) >= 0
        ? columns.at(columns.indexOf(name)).values.length
        : (given.find(([other]) => columns.isSame(other, name))?.[1] ?? Infinity),
    )
    .reduce((product, values) => product * values)
  const busyCount = Math.min(count, valueCount)
  const sizes = new Float64Array(busyCount).fill(input.totalSize / busyCount)
  return {
    partitionCount: isJoined ? joinBySize(sizes, conf).count : count,
    input,
    model: 'values',
    countRange: isJoined ? [1, busyCount] : undefined,
    valueCount: Number.isFinite(valueCount) ? valueCount : undefined,
    ...everySplit(splits),
    taskLocations: () => [],
    runsFasterInParallel: () => false,
    openRunner() {
      throw new InputError('shuffleNeedsValues')
    },
  }
}

export async function hashStage(
  parent: Stage,
  plan: Plan,
  hashing: Hashing,
  conf: Conf,
  job: Job,
): Promise<Unplaced<HashStage>> {
  const { columns, names, count } = hashing
  const isByFolder = count === 1 || names.every((name) => columns.indexOf(name) >= 0)
  const made = isByFolder ? await byFolder(plan, hashing, conf, job) : byValue(plan, hashing, conf)
  return { ...made, kind: 'hash', parent, columns: names }
}

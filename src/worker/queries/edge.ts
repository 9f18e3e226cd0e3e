import { hasReplicas } from '../../core/cluster/replicas'
import { nameOf } from '../../core/fs/path'
import { canSplit } from '../../core/formats/format'
import type { FormatName, CloseUpOf } from '../../core/formats/table'
import { blockSizesOf } from '../../core/splits/block-size'
import type { Splits } from '../../core/splits/splits'
import type { QueryJob } from '../jobs'
import type { Session } from '../session'

export interface Edge {
  /** Counted from 1 over the whole input. */
  number: number
  /** The split that starts at the edge. */
  split: number
  partition: number
  /** The partition of the split that ends at the edge. */
  partitionBefore: number
  file: number
  name: string
  fileSize: number
  offset: number
  splitLength: number
  /** On the input's axis. */
  byte: number
  blockSize: number
  isOnHdfs: boolean
  hasBytes: boolean
  codec?: string
  hasDelimiter: boolean
  /** Absent for a compressed file, for one without bytes, and until the count has come far enough. */
  realignment?: CloseUpOf
  /** The partition of `realignment.earlier`. */
  earlierPartition?: number
}

export interface EdgeAnswer {
  format: FormatName
  edgeCount: number
  /** The splits that start at the neighbouring edges. */
  previous?: number
  next?: number
  /** Absent where the selected split is a whole file. */
  edge?: Edge
  wholeFile?: { name: string; partition: number; canBeCut: boolean }
  isComplete: boolean
}

/** Numbering the edges takes as long as planning, which the next slider step would have to wait for. */
const MAX_FILES_WHILE_MOVING = 100_000

/** The split that starts at an edge, which is counted from 1 over the whole input. */
function splitAtEdge(splits: Splits, number: number): number | undefined {
  const { edges } = splits
  if (number < 1 || number > edges.total) return undefined
  const file = edges.entryAt(number - 1)
  return splits.firstIn(file) + number - edges.before(file)
}

/** The edge at the selected split's start or, for a file's first split, at its end. */
export async function around(session: Session, selected: number, job: QueryJob): Promise<EdgeAnswer> {
  const snapshot = session.current
  const { splits, packing } = snapshot.plan
  const { reading } = snapshot
  const { format } = reading
  if (splits.count === 0) return { format: format.name, edgeCount: 0, isComplete: true }
  if (splits.input.files.length > MAX_FILES_WHILE_MOVING) await job.untilRest()
  const { edges } = splits
  const chosen = splits.nearest(selected)
  const { fileIndex, file } = chosen
  const index = chosen.start === 0 && edges.at(fileIndex) > 0 ? chosen.index + 1 : chosen.index
  const nthInFile = index - splits.firstIn(fileIndex)

  const number = edges.before(fileIndex) + nthInFile
  const answer: EdgeAnswer = {
    format: format.name,
    edgeCount: edges.total,
    previous: splitAtEdge(splits, nthInFile > 0 ? number - 1 : number),
    next: splitAtEdge(splits, number + 1),
    isComplete: true,
  }

  const named = { name: nameOf(file.path), partition: packing.partitionOf(index), codec: file.codec?.name }
  if (nthInFile === 0)
    return {
      ...answer,
      wholeFile: { ...named, canBeCut: canSplit(format, splits.input, fileIndex) },
    }
  const split = splits.at(index)
  const isReadable = !!(file.node.source ?? format.layoutOf) && !file.codec && !!format.closeUpAt
  const realignment = isReadable ? await format.closeUpAt!(reading, split, job) : undefined
  const edge: Edge = {
    ...named,
    number,
    split: index,
    partitionBefore: packing.partitionOf(index - 1),
    file: fileIndex,
    fileSize: file.node.size,
    offset: split.start,
    splitLength: split.length,
    byte: splits.input.offsets[fileIndex] + split.start,
    blockSize: blockSizesOf(splits.input, snapshot.conf)(fileIndex),
    isOnHdfs: hasReplicas(file),
    hasBytes: !!file.node.source,
    hasDelimiter: !!realignment && !!format.lines?.delimiter,
    realignment,
    earlierPartition: realignment?.earlier && packing.partitionOf(realignment.earlier.split),
  }
  return { ...answer, edge, isComplete: !isReadable || !!realignment }
}

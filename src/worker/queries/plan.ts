import { planFindings } from '../../core/explain/findings/plan'
import type { FileNode } from '../../core/fs/namespace'
import { ReadAhead } from '../../core/model/bytes/read-ahead'
import type { Finding } from '../../core/model/finding'
import type { Job } from '../../core/model/job'
import type { Count } from '../../core/formats/reading'
import type { FormatName } from '../../core/formats/table'
import type { Setup } from '../../core/model/scenario'
import { blockSizesOf } from '../../core/splits/block-size'
import { focusOf } from '../../core/splits/focus'
import { readerOf, type Reasons } from '../../core/readers/readers'
import { isPacked } from '../../core/splits/plan'
import { tallyOf } from '../../core/splits/tally'
import { formatOf } from '../format-of'
import { PROGRESS_GAP_MS, type QueryJob } from '../jobs'
import type { Session } from '../session'

interface FocusFile {
  path: string
  scheme: string
  size: number
  blockSize: number
  hasOwnBlockSize: boolean
  splittable: boolean
  splitSize: number
  splitCount: number
}

export interface Overview<OwnReasons = Reasons> {
  /** The setup that this answers, which the page's may have moved on from. */
  setup: Setup
  /** Absent where the read's options are refused. */
  format?: FormatName
  partitionCount: number
  splitCount: number
  fileCount: number
  totalSize: number
  schemes: string[]
  /** How many files are of each kind. */
  tally: ReturnType<typeof tallyOf>
  focus?: FocusFile
  /** Whether the reader packs splits into partitions. */
  isPacked: boolean
  reasons: OwnReasons
  /** Those that follow from the plan alone. queries/findings.ts has the rest. */
  findings: Finding[]
}

export async function overview(session: Session, _: null, job: Job): Promise<Overview> {
  const snapshot = session.current
  const { conf, input } = snapshot
  await readerOf(conf).inferSchema?.(input, conf, job)
  const { plan } = snapshot
  const { splits, packing, reasons } = plan
  const describe = (index: number): FocusFile => {
    const { path, scheme, node } = input.files[index]
    return {
      path,
      scheme,
      size: node.size,
      blockSize: blockSizesOf(input, conf)(index),
      hasOwnBlockSize: !!node.blockSize,
      splittable: !input.unsplittable[index],
      splitSize: splits.splitSizeOf(index),
      splitCount: splits.countIn(index),
    }
  }
  const focus = focusOf(input)
  return {
    setup: conf.setup,
    format: formatOf(snapshot)?.name,
    partitionCount: packing.partitionCount,
    splitCount: splits.count,
    fileCount: input.files.length,
    totalSize: input.totalSize,
    schemes: input.schemes,
    tally: tallyOf(input),
    focus: focus === undefined ? undefined : describe(focus),
    isPacked: isPacked(packing),
    reasons,
    findings: planFindings({ conf, input, plan }),
  }
}

/**
 * The background pass. The other queries use what it has found so far, and never wait for it. It gives `undefined` where
 * it would take binary data for lines and the user has not asked for that.
 */
export async function count(session: Session, _: null, job: QueryJob<Count>): Promise<Count | undefined> {
  const { input, reading, isLarge, isWithheld } = session.current
  if (await isWithheld()) return undefined
  if (session.halfCounted.has(input)) await job.untilRest()
  if (isLarge) session.halfCounted.add(input)
  // A quick count goes straight from one total to the next, with no progress bar between them.
  const showsFrom = performance.now() + PROGRESS_GAP_MS
  const progress = (value: Count): void => void (performance.now() > showsFrom && job.progress(value))
  const counted = await reading.countAll({ ...job, progress })
  session.halfCounted.delete(input)
  return counted
}

/** What was learnt of a dropped file is kept, so only a fresh read shows that it has changed on disk since. */
export async function checkDropped(session: Session, maxFiles: number, job: Job): Promise<void> {
  const { input } = session.current
  const count = Math.min(maxFiles, tallyOf(input).dropped)
  const nodes: FileNode[] = []
  for (const { node } of input.files) {
    if (nodes.length === count) break
    if (node.origin === 'dropped') nodes.push(node)
  }
  const ahead = new ReadAhead(nodes, ({ source }) => source?.preload?.(0, 1))
  try {
    for (const [nth, { source }] of nodes.entries()) {
      await job.pace()
      ahead.reach(nth)
      await source?.read(0, 1)
    }
  } finally {
    ahead.release()
  }
}

import { partitionExport, type ExportFormat } from '../../share/partition-export'
import { assumptionsOf, type Assumption } from '../../core/explain/assumptions/assumptions'
import { recipeOf, type Caveat } from '../../core/explain/code/recipe'
import { snippetsOf, type Snippets } from '../../core/explain/code/snippets'
import { nameOf } from '../../core/fs/path'
import { isRefusal } from '../../core/model/errors'
import { failureOf, type Failure } from '../../core/model/failure'
import type { FrameInput } from '../../core/readers/data-frame/data-frame'
import type { FilterCompletions } from '../../core/readers/data-frame/filter/complete'
import { loadReader, readerOf } from '../../core/readers/readers'
import type { Job } from '../../core/model/job'
import { isPacked } from '../../core/splits/plan'
import { formatOf } from '../format-of'
import { hasRecords } from '../has-records'
import { withoutFilter, type Session } from '../session'

export interface PackedPiece {
  split: number
  name: string
  length: number
}

export interface PackedPartition {
  partition: number
  pieceCount: number
  bytes: number
  /** Its first pieces, as many as a row can show. */
  pieces: PackedPiece[]
  /** The first piece of the partition after it. */
  next?: PackedPiece
}

const MAX_PIECES_DRAWN = 64

/** What is in some partitions. Nothing, unless the reader packs. */
export function packed(session: Session, partitions: number[]): PackedPartition[] {
  const { splits, packing } = session.current.plan
  if (!isPacked(packing)) return []
  function pieceOf(partition: number, nth: number): PackedPiece {
    const { index, file, length } = splits.at(packing.splitOf(partition, nth))
    return { split: index, name: nameOf(file.path), length }
  }
  return partitions
    .filter((partition) => partition < packing.partitionCount)
    .map((partition) => {
      const pieceCount = packing.sizeOf(partition)
      return {
        partition,
        pieceCount,
        bytes: packing.bytesOf(partition),
        pieces: Array.from({ length: Math.min(pieceCount, MAX_PIECES_DRAWN) }, (_, nth) => pieceOf(partition, nth)),
        next: partition + 1 < packing.partitionCount ? pieceOf(partition + 1, 0) : undefined,
      }
    })
}

export interface FilterDraft extends FilterCompletions {
  hasPartitionColumns: boolean
  /** What the filter would give. A blank one has neither. */
  fileCounts?: { kept: number; listed: number }
  failure?: Failure
}

/** A filter that is still being typed: what can stand at its caret, and what it would do. */
export async function filterDraft(
  session: Session,
  { text, caret }: { text: string; caret: number },
): Promise<FilterDraft> {
  const { conf } = session.current
  const setup = { ...conf.setup, read: { ...conf.setup.read, filter: text } }
  const [{ completeFilter }] = await Promise.all([
    import('../../core/readers/data-frame/filter/complete'),
    loadReader(setup),
  ])
  const draft: FilterDraft = { start: caret, end: caret, items: [], count: 0, hasPartitionColumns: false }
  if (!readerOf(conf).prune) return draft
  try {
    const listed = session.snapshotOf(withoutFilter(setup)).input as FrameInput
    draft.hasPartitionColumns = listed.partitionFolders.length > 0
    Object.assign(draft, completeFilter(listed, conf, text, caret))
    if (text.trim())
      draft.fileCounts = { kept: session.snapshotOf(setup).input.files.length, listed: listed.files.length }
  } catch (error) {
    if (!isRefusal(error)) throw error
    draft.failure = failureOf(error)
  }
  return draft
}

export interface Code extends Snippets {
  partitionCount: number
  caveats: Caveat[]
  assumptions: Assumption[]
}

export async function code(session: Session, _: null, job: Job): Promise<Code> {
  const { conf, input, plan } = session.current
  const { namespace } = session.workspace
  const recipe = recipeOf(namespace, input, conf)
  const assumptions = await assumptionsOf(namespace, conf, plan, job)
  return { ...snippetsOf(recipe), partitionCount: plan.packing.partitionCount, caveats: recipe.caveats, assumptions }
}

const MEDIA_TYPES = { csv: 'text/csv', json: 'application/json' }

export async function exported(session: Session, format: ExportFormat, job: Job<number>): Promise<Blob> {
  const snapshot = session.current
  const { plan, conf, input } = snapshot
  const readAs = format === 'csv' ? formatOf(snapshot) : undefined
  const reading = readAs && hasRecords(input, readAs) ? snapshot.reading : undefined
  const parts: Blob[] = []
  // Each piece leaves the heap as soon as it is made.
  for await (const text of partitionExport(plan, conf, format, job, reading)) parts.push(new Blob([text]))
  return new Blob(parts, { type: MEDIA_TYPES[format] })
}

import type { ByteSource } from '../../core/model/bytes/source'
import { InputError } from '../../core/model/errors'
import { UNHURRIED, type Job } from '../../core/model/job'
import { checkLimit } from '../../core/model/limits'
import { oncePer } from '../../core/model/recent'
import { importText } from '../../importers/import-text'
import { destinationUri, destinationOf, type Destination } from '../../importers/destination'
import { IMPORT_LIMITS } from '../../importers/limits'
import { listingCall } from '../../importers/listing-call'
import type { SkippedLines } from '../../importers/listings/listing'
import { listingNotes, type ImportNote } from '../../importers/notes'
import type { ImportedSettings } from '../../importers/settings/keep-modelled'
import type { ListingSetup } from '../../importers/setup-for'
import { blobSource } from '../../stores/blob-source'
import type { Change } from '../../stores/workspace'
import type { Session } from '../session'

const SAMPLE_FILES = 6
const FILES_PER_PACE = 5000
const MAX_SNIFFED_FILES = 8
const SNIFFED_BYTES = 16 * 1024

export interface ListingPreview extends SkippedLines {
  kind: 'listing'
  format: string
  fileCount: number
  totalSize: number
  /** How many files come without a block size, and how many with replicas. */
  defaultBlockCount: number
  replicatedCount: number
  sample: Array<{ path: string; size: number; isRounded: boolean }>
  destinations: Destination[]
  notes: ImportNote[]
}

/** Reads a text, and changes nothing. Its progress is the share read. */
export async function preview(
  session: Session,
  blob: Blob,
  job: Job<number>,
): Promise<ListingPreview | ImportedSettings> {
  session.previewedListing = undefined
  checkLimit(IMPORT_LIMITS.bytes, blob.size)
  // Only a file on disk can turn out to be unreadable, so pasted text needs no name.
  const chunks = blobSource(blob, blob instanceof File ? blob.name : '').chunks(0, blob.size)
  const imported = await importText(chunks, {
    ...job,
    progress: ({ doneBytes }) => job.progress(doneBytes / blob.size),
  })
  await job.pace()
  if (imported.kind === 'settings') return imported
  const { kind, format, files, roots, skipped, skippedCount, lossCount } = (session.previewedListing = imported)
  const destinations = roots.map((root) => destinationOf(root, session.home.namespace))
  return {
    kind,
    format,
    skipped,
    skippedCount,
    lossCount,
    fileCount: files.length,
    totalSize: files.reduce((sum, { size = 0 }) => sum + size, 0),
    defaultBlockCount: files.filter(({ size, blockSize }) => size && !blockSize).length,
    replicatedCount: files.filter(({ blocks }) => blocks?.length).length,
    sample: files.slice(0, SAMPLE_FILES).map(({ path, size = 0, sizeRange }) => ({
      path: destinationUri(path, destinations),
      size,
      isRounded: !!sizeRange,
    })),
    destinations,
    notes: listingNotes(imported),
  }
}

export function forget(session: Session): void {
  session.previewedListing = undefined
}

/** Adds the previewed listing to the user's workspace, whole or not at all. */
export async function accept(
  { home, previewedListing: previewed, current }: Session,
  _: null,
  job: Job<number>,
): Promise<ListingSetup> {
  if (!previewed) throw new InputError('previewLost')
  const { files, roots, emptyFolders, unlistedFolders, racks } = previewed
  const destinations = roots.map((root) => destinationOf(root, home.namespace))
  const changes = destinations.flatMap(({ to }): Change[] => {
    const only = home.namespace.get(to)
    return only ? [{ op: 'delete', path: to, only }] : []
  })
  for (const [index, { path, size = 0, sizeRange, blockSize, blocks }] of files.entries()) {
    const content = { origin: 'listed', size, sizeRange } as const
    changes.push({ op: 'put', path: destinationUri(path, destinations), content, blockSize, blocks })
    if (index % FILES_PER_PACE === 0) await job.pace()
  }
  for (const folder of emptyFolders.concat(unlistedFolders))
    changes.push({ op: 'mkdirs', path: destinationUri(folder, destinations) })
  await home.apply(changes, { ...job, progress: ({ doneBytes, totalBytes }) => job.progress(doneBytes / totalBytes) })
  // The files are in, so it is too late to cancel.
  const call = await listingCall(
    home.namespace,
    current.conf.setup,
    destinations.map(({ to }) => to),
    UNHURRIED,
  )
  return { call, racks }
}

const formatOfSource = oncePer(async (source: ByteSource) => {
  const chunks = source.chunks(0, Math.min(source.size, SNIFFED_BYTES))
  return (await importText(chunks, UNHURRIED).catch(() => undefined))?.format
})

/** A dropped file of a small input that looks like something to import. */
export async function offer(session: Session): Promise<{ path: string; format: string; blob: Blob } | undefined> {
  const { files } = session.current.input
  for (const { path, node, codec } of files.length <= MAX_SNIFFED_FILES ? files : []) {
    const blob = node.origin === 'dropped' && !codec ? node.source?.blob : undefined
    const format = blob && (await formatOfSource(node.source!))
    if (blob && format) return { path, format, blob }
  }
}

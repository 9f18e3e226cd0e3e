import { nameOf, parentOf } from '../../core/fs/path'
import type { ByteSource } from '../../core/model/bytes/source'
import { InputError } from '../../core/model/errors'
import { UNHURRIED, type Job } from '../../core/model/job'
import { checkLimit } from '../../core/model/limits'
import type { Setup } from '../../core/model/scenario'
import { oncePer } from '../../core/model/recent'
import { destinationUri, destinationOf, type Destination } from '../../importers/destination'
import { findSplits, type FoundSplits } from '../../importers/find-splits'
import { IMPORT_LIMITS } from '../../importers/limits'
import { listingCall } from '../../importers/listing-call'
import type { Listing } from '../../importers/listings/listing'
import type { LoggedSplit } from '../../importers/logged-splits'
import { formatOf, importPaste, type Paste } from '../../importers/paste'
import { withSettings, type ListingSetup } from '../../importers/setup-for'
import { blobSource } from '../../stores/blob-source'
import type { Change } from '../../stores/workspace'
import type { Session } from '../session'

const SAMPLE_FILES = 5
const MAX_SNIFFED_FILES = 8
const SNIFFED_BYTES = 16 * 1024

/** One text of a paste. */
export interface Source {
  name: string
  blob: Blob
}

export interface ListingPreview {
  fileCount: number
  totalSize: number
  /** How many files come without a block size, and how many with replicas. */
  defaultBlockCount: number
  replicatedCount: number
  sample: Array<{ path: string; size: number; isRounded: boolean }>
  destinations: Destination[]
}

export interface PastePreview extends Omit<Paste, 'listing' | 'left'> {
  listing?: ListingPreview
}

function listingPreview({ files, roots }: Listing, { home }: Session): ListingPreview {
  const destinations = roots.map((root) => destinationOf(root, home.namespace))
  const sample: ListingPreview['sample'] = []
  for (const { path, size = 0, sizeRange } of files) {
    if (sample.push({ path: destinationUri(path, destinations)!, size, isRounded: !!sizeRange }) === SAMPLE_FILES) break
  }
  return {
    fileCount: files.count,
    totalSize: files.sumOf(({ size }) => size),
    defaultBlockCount: files.sumOf(({ size, blockSize }) => (size && !blockSize ? 1 : 0)),
    replicatedCount: files.sumOf(({ blocks }) => (blocks?.length ? 1 : 0)),
    sample,
    destinations,
  }
}

/** Reads a paste, and changes nothing. `conf` has the user's own settings. Its progress is the share read. */
export async function preview(
  session: Session,
  { sources, conf }: { sources: Source[]; conf: Setup['conf'] },
  job: Job<number>,
): Promise<PastePreview> {
  session.previewedListing = undefined
  const size = sources.reduce((sum, { blob }) => sum + blob.size, 0)
  checkLimit(IMPORT_LIMITS.bytes, size)
  const texts = sources.map(({ name, blob }) => ({ name, chunks: blobSource(blob, name).chunks(0, blob.size) }))
  const paste = await importPaste(texts, { ...job, progress: ({ doneBytes }) => job.progress(doneBytes / size) }, conf)
  await job.pace()
  const { listing, left: _, ...rest } = paste
  session.previewedListing = listing
  return { ...rest, listing: listing && listingPreview(listing, session) }
}

/** Looks for logged splits in the plan that is shown. */
export function splits(session: Session, logged: LoggedSplit[]): FoundSplits {
  return findSplits(logged, session.current.plan)
}

export function forget(session: Session): void {
  session.previewedListing = undefined
}

/** Adds the previewed listing to the user's workspace, whole or not at all. */
export async function accept(
  session: Session,
  { settings }: Pick<Paste, 'settings'>,
  job: Job<number>,
): Promise<ListingSetup> {
  const { home, previewedListing: previewed, current } = session
  if (!previewed) throw new InputError('previewLost')
  const { files, roots, emptyFolders, unlistedFolders, racks } = previewed
  const destinations = roots.map((root) => destinationOf(root, home.namespace))
  const changes = destinations.flatMap(({ to }): Change[] => {
    const only = home.namespace.get(to)
    return only ? [{ op: 'delete', path: to, only }] : []
  })
  // A folder that is not there yet is taken over whole, so those above it must come first.
  for (const [folder, own] of [...files.folders].sort(([a], [b]) => a.length - b.length)) {
    const path = destinationUri(folder, destinations)
    if (path !== undefined) changes.push({ op: 'putListed', path, files: own })
    // Each of these files is a root of its own.
    else
      for (const [name, node] of own) {
        const to = destinationUri(`${folder}/${name}`, destinations)!
        changes.push({ op: 'putListed', path: parentOf(to), files: new Map([[nameOf(to), node]]) })
      }
  }
  for (const folder of emptyFolders.concat(unlistedFolders))
    changes.push({ op: 'mkdirs', path: destinationUri(folder, destinations)! })
  await home.apply(changes, { ...job, progress: ({ doneBytes, totalBytes }) => job.progress(doneBytes / totalBytes) })
  if (session.previewedListing === previewed) forget(session)
  // The files are in, so it is too late to cancel.
  const call = await listingCall(
    home.namespace,
    settings ? withSettings(current.conf.setup, settings) : current.conf.setup,
    destinations.map(({ to }) => to),
    UNHURRIED,
  )
  return { call, racks }
}

const formatOfSource = oncePer(async (source: ByteSource) => {
  return formatOf(new TextDecoder().decode(await source.read(0, SNIFFED_BYTES)))
})

/** The dropped files of a small input that look like something to import. */
export async function offer(session: Session): Promise<Array<{ path: string; format: string; blob: Blob }>> {
  const { files } = session.current.input
  const offered = []
  for (const { path, node, codec } of files.length <= MAX_SNIFFED_FILES ? files : []) {
    const blob = node.origin === 'dropped' && !codec ? node.source?.blob : undefined
    const format = blob && (await formatOfSource(node.source!))
    if (blob && format) offered.push({ path, format, blob })
  }
  return offered
}

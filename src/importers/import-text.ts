import type { Job } from '../core/model/job'
import type { ImportProgress } from './lines'
import type { Listing, SkippedLines } from './listings/listing'
import { importPaste } from './paste'
import type { ImportedSettings } from './settings/keep-modelled'

export type Imported = (Listing & SkippedLines & { kind: 'listing'; format: string }) | ImportedSettings

/** One text that is either a listing or a configuration. */
export async function importText(chunks: AsyncIterable<Uint8Array>, job: Job<ImportProgress>): Promise<Imported> {
  const { listing, settings, parts, skipped, skippedCount, lossCount } = await importPaste([{ chunks }], job)
  return listing
    ? { ...listing, kind: 'listing', format: parts[0].format, skipped, skippedCount, lossCount }
    : settings!
}

import type { PlannedRead } from '../../formats/content-check'
import type { ListingTrace } from '../../fs/trace'
import { applying, finding, type Finding, type Severity } from '../../model/finding'
import type { Job } from '../../model/job'
import { oncePer } from '../../model/recent'
import type { Conf } from '../../model/settings/conf'
import { VERIFY_CHECKSUMS } from '../../model/settings/rows/listing'
import { traitsOf, usesSetting } from '../../readers/traits'
import type { InputFile } from '../../splits/input'
import type { ListingSummary, Tally } from '../paths/summary'
import type { Found } from './merge'

export interface FileTally {
  count: number
  /** Of one of them. */
  path: string
}

type TalliedCode =
  'repeatedFiles' | 'subfoldersAsFiles' | 'skippedSubfolders' | 'colonInNames' | 'filteredFiles' | 'hiddenNames'

export interface PathFindings extends Record<TalliedCode, FileTally> {
  /** `isIgnored`: ignoreCorruptFiles is on. `canSkipCheck`: this reader and release have a setting for that. */
  checksumMismatch: FileTally & { isIgnored: boolean; canSkipCheck: boolean }
  /** A path that matches nothing, for which ignoreMissingFiles gives up the whole input. */
  ignoredMissingPath: { path: string }
}

declare module '../../model/finding' {
  interface Findings extends PathFindings {}
}

const tallied = (code: TalliedCode, severity: Severity, tally?: Tally): Finding | undefined =>
  tally && finding(code, severity, { count: tally.count, path: tally.example })

export function listingFindings(trace: ListingTrace, { tallies }: ListingSummary, { setup }: Conf): Finding[] {
  const path = trace.inputs.find(({ matchCount }) => matchCount === 0)?.path
  if (path !== undefined) return [finding('ignoredMissingPath', 'danger', { path })]
  return applying(
    tallied('repeatedFiles', 'warning', tallies.repeated),
    tallied('subfoldersAsFiles', 'warning', tallies.folderAsFile),
    // A reader with a listing of its own says for itself what that leaves out.
    !traitsOf(setup.read).takesOptions && tallied('skippedSubfolders', 'warning', tallies.skipped),
    tallied('colonInNames', 'warning', tallies.colonKept),
    tallied('filteredFiles', 'info', tallies.filtered),
    tallied('hiddenNames', 'info', tallies.hidden),
  )
}

const checkedFiles = oncePer((files: InputFile[]) => files.filter(({ checksums }) => checksums))

/** Local files that do not match the .crc files beside them. It shares its pass over each file with the count. */
export async function checksumFindings({ conf, input, reading }: PlannedRead, job: Job): Promise<Found> {
  const paths = new Set<string>()
  for (const { path, checksums } of checkedFiles(input.files)) if (!(await checksums!.verify(job))) paths.add(path)
  if (paths.size === 0) return { findings: [] }
  const [path] = paths
  const isIgnored = !!reading.format.access.ignoreCorruptFiles
  const canSkipCheck = usesSetting(conf.setup, VERIFY_CHECKSUMS)
  return { findings: [finding('checksumMismatch', 'danger', { count: paths.size, path, isIgnored, canSkipCheck })] }
}

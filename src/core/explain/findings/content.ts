import type { Effort, PlannedRead } from '../../formats/content-check'
import { failureOf } from '../../model/failure'
import { finding, type Finding } from '../../model/finding'
import type { Job } from '../../model/job'
import type { Found } from './merge'

/** Runs the checks of the read's format side by side. One that fails leaves the findings of the others. */
export async function contentFindings(read: PlannedRead, effort: Effort, job: Job<Found>): Promise<Found> {
  const { format, isCounted } = read.reading
  const checks = (await format.checks?.()) ?? []
  const latest: Finding[][] = []
  let failed: Finding | undefined

  async function run(nth: number, allowed: Effort): Promise<void> {
    function progress(soFar: Finding[]): void {
      latest[nth] = soFar
      job.progress({ findings: latest.flat() })
    }
    try {
      latest[nth] = await checks[nth](read, allowed, { ...job, progress })
    } catch (error) {
      job.signal.throwIfAborted()
      latest[nth] = []
      failed ??= finding('checkFailed', 'warning', { failure: failureOf(error) })
    }
  }

  // What each has found before comes first, so that one check's progress does not take the others' findings away.
  for (const allowed of new Set(['none', effort] as const)) await Promise.all(checks.map((_, nth) => run(nth, allowed)))
  const findings = latest.flat()
  if (!failed) return { findings }
  // The count may be about to fail for the same cause, and then it says so itself.
  return isCounted ? { findings: [...findings, failed] } : { findings, isComplete: false }
}

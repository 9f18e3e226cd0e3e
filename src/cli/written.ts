import { writeFindings } from '../core/explain/findings/writes'
import { Reading } from '../core/formats/reading'
import type { Namespace } from '../core/fs/namespace'
import type { Finding } from '../core/model/finding'
import { UNHURRIED } from '../core/model/job'
import type { Conf } from '../core/model/settings/conf'
import { checkWrite } from '../core/output/write/check-write'
import type { WriteSummary } from '../core/output/write/summary'
import { MAX_PLANNED } from '../core/output/write/limits'
import { planWrite, writeSourceOf } from '../core/output/write/write-plan'
import { filesOf } from '../core/output/write/written-files'
import { readerOf } from '../core/readers/readers'
import type { Plan } from '../core/splits/plan'

export interface WriteReport {
  writePlan: Omit<WriteSummary, 'isComplete' | 'listedCount'>
  /** Present for a DataFrame's write whose every file is known. */
  written?: Array<{ folder: string; task: number; recordCount?: number }>
}

export async function writeReportOf(
  namespace: Namespace,
  plan: Plan,
  conf: Conf,
  mayScan: boolean,
): Promise<WriteReport & { findings: Finding[] }> {
  const reading = new Reading(plan.splits, readerOf(conf).format(conf), plan.packing)
  if (mayScan) await reading.countAll(UNHURRIED)
  const source = await writeSourceOf({ plan, reading, conf }, { maxCountedSplits: mayScan ? Infinity : 0 }, UNHURRIED)
  const planned = await planWrite(source, conf, UNHURRIED)
  checkWrite(namespace, conf, source.schema)
  const { isComplete: _, listedCount, ...writePlan } = planned.summary
  const isListed = writePlan.call === 'write' && listedCount === writePlan.files.max && listedCount <= MAX_PLANNED
  const written = isListed
    ? Array.from(filesOf(planned), ({ folder, task, rows }) => ({ folder, task, recordCount: rows }))
    : undefined
  return { writePlan, written, findings: writeFindings(planned, conf) }
}

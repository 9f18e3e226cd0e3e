// What a save or a DataFrame's write would make. Nothing here writes.
import { adviseWrite, type WriteGoal, type WriteProposal } from '../../core/explain/advice/advise-write'
import type { Found } from '../../core/explain/findings/merge'
import { writeFindings } from '../../core/explain/findings/writes'
import type { Job } from '../../core/model/job'
import { frameSchemaOf } from '../../core/output/write/columns'
import { flowOf } from '../../core/output/write/flow'
import type { ColumnChoices, Flow, WriteSummary, WrittenFile } from '../../core/output/write/summary'
import { filesOf } from '../../core/output/write/written-files'
import { plannedWriteOf } from '../save/planned-write'
import type { Session } from '../session'

export async function planned(session: Session, _: null, job: Job): Promise<WriteSummary & { flow: Flow }> {
  const { plan } = await plannedWriteOf(session, session.current, job)
  return { ...plan.summary, flow: await flowOf(plan, job) }
}

export async function files(
  session: Session,
  { first, count }: { first: number; count: number },
  job: Job,
): Promise<WrittenFile[]> {
  const { plan } = await plannedWriteOf(session, session.current, job)
  const page: WrittenFile[] = []
  for (const file of filesOf(plan, first)) {
    if (page.length === count) break
    page.push(file)
  }
  return page
}

export async function columns({ current }: Session): Promise<ColumnChoices> {
  const schema = await frameSchemaOf(current.input, current.conf)
  if (!schema) return { folderColumns: [], dataColumns: [] }
  const folders = schema.folderColumns.length > 0 ? [...new Set(schema.folderIndexes())] : []
  return {
    folderColumns: schema.folderColumns.map((column) => {
      const names = schema.writtenNamesOf(column)
      return { name: column.name, valueCount: new Set(folders.map((folder) => names[folder])).size }
    }),
    dataColumns: schema.dataColumns?.map(({ name }) => name),
  }
}

export async function findings(session: Session, _: null, job: Job): Promise<Found> {
  const { current } = session
  const { plan } = await plannedWriteOf(session, current, job)
  return { findings: writeFindings(plan, current.conf), isComplete: plan.summary.isComplete }
}

export async function propose(
  session: Session,
  goal: WriteGoal,
  job: Job,
): Promise<{ proposals: WriteProposal[]; isComplete: boolean }> {
  const { current } = session
  const { source } = await plannedWriteOf(session, current, job)
  return { proposals: await adviseWrite(source, current.conf, goal, job), isComplete: source.rows.isComplete }
}

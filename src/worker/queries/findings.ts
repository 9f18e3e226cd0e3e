// One query for each group of findings that the overview does not carry. Core decides them all.
import { codecFindings } from '../../core/explain/findings/codecs'
import { contentFindings } from '../../core/explain/findings/content'
import { importFindings } from '../../core/explain/findings/imports'
import { kindFindings } from '../../core/explain/findings/kinds'
import type { Found } from '../../core/explain/findings/merge'
import { emptinessFindings, sizeFindings } from '../../core/explain/findings/partitions'
import { checksumFindings, listingFindings } from '../../core/explain/findings/paths'
import type { Effort } from '../../core/formats/content-check'
import { isRefusal } from '../../core/model/errors'
import type { Finding } from '../../core/model/finding'
import type { Job } from '../../core/model/job'
import type { Input } from '../../core/splits/input'
import { quotedCheck, quotedExample, unquotedCheck } from '../bytes/damaged-records'
import type { DamageCheck, ExampleRequest, QuotedExample } from '../bytes/damaged-records'
import { fromTracedListing } from '../paths/traced-listing'
import type { Session, Snapshot } from '../session'

type GroupQuery = (session: Session, _: null, job: Job) => Promise<Found>

export const emptiness: GroupQuery = ({ current }, _, job) => emptinessFindings(current, job)
export const sizes: GroupQuery = ({ current }, _, job) => sizeFindings(current, job)
export const codecs: GroupQuery = ({ current }, _, job) => codecFindings(current, job)
export const checksums: GroupQuery = ({ current }, _, job) => checksumFindings(current, job)
export const imports: GroupQuery = ({ current }, _, job) => importFindings(current, job)

function inputIfListed(snapshot: Snapshot): Input | undefined {
  try {
    return snapshot.input
  } catch (error) {
    if (isRefusal(error)) return undefined
    throw error
  }
}

/** These stand beside the count, even where there is no plan. */
export function kinds({ workspace, current }: Session): Promise<Finding[]> {
  return kindFindings(workspace.namespace, current.conf, inputIfListed(current))
}

export const listing: GroupQuery = async (session, _, job) => {
  const { conf } = session.current
  if (!inputIfListed(session.current)) return { findings: [] }
  return fromTracedListing(session, job, ({ trace }, summary) => ({ findings: listingFindings(trace, summary, conf) }))
}

export interface ContentAnswer extends Found {
  damage?: DamageCheck
}

export async function content({ current }: Session, effort: Effort, job: Job<ContentAnswer>): Promise<ContentAnswer> {
  const progress = (soFar: Found): void => job.progress({ ...soFar, damage: unquotedCheck(current) })
  const found = await contentFindings(current, effort, { ...job, progress })
  return { ...found, damage: await quotedCheck(current, found.findings, job) }
}

export function damagedRecord(session: Session, request: ExampleRequest, job: Job): Promise<QuotedExample | undefined> {
  return quotedExample(session.current, request, job)
}

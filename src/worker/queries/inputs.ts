// Which call suits some files, and whether the present one does.
import { kindFindings } from '../../core/explain/findings/kinds'
import { defaultCall } from '../../core/explain/inputs/default-call'
import { isRefusal } from '../../core/model/errors'
import type { Finding } from '../../core/model/finding'
import type { Job } from '../../core/model/job'
import type { InputCall } from '../../core/readers/input-call'
import type { Input } from '../../core/splits/input'
import type { Session, Snapshot } from '../session'

export function callFor(session: Session, path: string, job: Job): Promise<InputCall> {
  return defaultCall(session.workspace.namespace, session.current.conf.setup, path, job)
}

function inputIfListed(snapshot: Snapshot): Input | undefined {
  try {
    return snapshot.input
  } catch (error) {
    if (isRefusal(error)) return undefined
    throw error
  }
}

export function findings({ workspace, current }: Session): Promise<Finding[]> {
  return kindFindings(workspace.namespace, current.conf, inputIfListed(current))
}

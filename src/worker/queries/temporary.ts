import type { ExamplePlaces } from '../../example/example-places'
import type { ScenarioFile } from '../../core/model/scenario'
import { TemporaryWorkspace } from '../../stores/temporary-workspace'
import type { Change, Writing } from '../../stores/workspace'
import { examplePlacesOf } from '../example-places'
import type { CopiedFiles } from '../files/made-files'
import type { Session } from '../session'

export interface Shown {
  files: ScenarioFile[]
  isExample: boolean
  /** What `made` last gave, if an earlier worker stopped. */
  backup?: Change[]
}

const madeFilesOf = ({ temporary }: Session) => (temporary instanceof TemporaryWorkspace ? temporary.madeFiles() : [])

/**
 * Puts a scenario's files in place of the user's own, or with `null` brings those back. What the user made in the temporary
 * workspace that this ends goes into their own first. If that fails, it does not end.
 */
export async function show(
  session: Session,
  shown: Shown | null,
  job: Writing,
): Promise<{ examplePlaces: ExamplePlaces; copied?: CopiedFiles }> {
  const next = shown ? new TemporaryWorkspace(shown.files, shown.isExample) : undefined
  if (shown?.backup) await next!.apply(shown.backup)
  const files = madeFilesOf(session)
  const copied =
    files.length > 0 ? await (await import('../files/made-files')).copyMadeFiles(session.home, files, job) : undefined
  session.temporary = next
  return { examplePlaces: examplePlaces(session), copied }
}

export function examplePlaces({ workspace }: Session): ExamplePlaces {
  return examplePlacesOf(workspace)
}

/** How many files the user has made in the temporary workspace, and the changes that bring back those with bytes of their own. */
export function made(session: Session): { count: number; backup: Change[] } {
  const files = madeFilesOf(session)
  const backup = files.flatMap(([path, { source, blockSize }]): Change[] =>
    source?.blob
      ? [
          { op: 'delete', path },
          { op: 'put', path, content: { origin: 'stored', blob: source.blob }, blockSize },
        ]
      : [],
  )
  return { count: files.length, backup }
}

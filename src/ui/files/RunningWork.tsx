import type { ReactNode } from 'react'
import { shareOf, useWork } from '../../state/worker/work'
import { Progress } from '../shared/Progress'

/** The progress of work that has no button on screen, such as a copy, or a download that was started on another tab. */
export function RunningWork(): ReactNode {
  const { running, shownKeys } = useWork()
  return running.map(
    (work) =>
      work.label &&
      !shownKeys.includes(work.key!) && (
        <p key={work.id} className="files-transfer">
          <Progress label={work.label} share={shareOf(work)} onCancel={work.cancel} />
        </p>
      ),
  )
}

import { collectWhenRoomWanted } from '../../browser/room-wanted'
import { t } from '@lingui/core/macro'
import type { ReadCall } from '../../core/model/scenario'
import { choiceOf } from '../../core/readers/traits'
import { releaseQuestions, sendSetup, startWorker } from '../worker/ask'
import { notify } from '../notices/notices'
import { clampRange } from '../view/places'
import { advanceResults, checkDroppedFiles, takesAnyBytes, useResults, watchResults } from '../queries/results'
import { filesChanged, useScenario } from '../scenario/scenario'
import { resetView, useView } from '../view/view'
import { reopenTemporary } from '../workspace/temporary'
import { openWorkspace, resumeWorkspace } from '../workspace/workspace'

/** A worker that cannot stay up is reported rather than started for ever. */
const MAX_RESTARTS_PER_MINUTE = 3
const crashTimes: number[] = []

async function restart(cause: string): Promise<void> {
  crashTimes.push(Date.now())
  if (crashTimes.filter((at) => at > Date.now() - 60_000).length > MAX_RESTARTS_PER_MINUTE) {
    return notify({ tone: 'error', text: t`The background worker keeps stopping. Reload the page. ${cause}` })
  }
  startWorker(LISTENERS)
  await openWorkspace()
  await reopenTemporary()
  releaseQuestions()
  notify({ tone: 'info', text: t`The background worker stopped, and was started again with your scenario.` })
}

const LISTENERS = { onFilesChanged: filesChanged, onCrash: (cause: string): void => void restart(cause) }

const callKey = (read: ReadCall): string => JSON.stringify([choiceOf(read).id, read.options, read.schema, read.filter])

/** Joins the page to the worker. */
export async function start(): Promise<void> {
  useScenario.subscribe((now, before) => {
    if (now.revision === before.revision) return
    sendSetup(now.setup, takesAnyBytes(now))
    const isNewPath = now.setup.read.path !== before.setup.read.path
    if (isNewPath) resetView()
    const isNewInput =
      callKey(now.setup.read) !== callKey(before.setup.read) || isNewPath || now.filesRevision !== before.filesRevision
    advanceResults({ scenario: now.revision, files: now.filesRevision }, isNewInput)
  })
  // The input can shrink under the map, as when its file is edited.
  useResults.subscribe(({ overview }, before) => {
    const { range } = useView.getState()
    if (!overview || !range || overview.totalSize === before.lastOverview?.totalSize) return
    useView.setState({ range: clampRange(range[0], range[1] - range[0], overview.totalSize) })
  })
  // After a reload, this thread's garbage can still hold the Blobs of the page before.
  collectWhenRoomWanted()
  addEventListener('focus', () => checkDroppedFiles(true))
  startWorker(LISTENERS)
  watchResults()
  await resumeWorkspace()
  releaseQuestions()
}

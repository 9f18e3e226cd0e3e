import { useEffect, type ReactNode } from 'react'
import { formatSize } from '../../core/sizes'
import { answered } from '../../state/notices'
import { useScenario } from '../../state/scenario'
import { useVisit } from '../../state/visit'
import { transfer } from '../../state/transfers'
import { importWorkspace } from '../../state/workspace-import'
import { askToPersist, measureStorage, useStorage } from '../../state/workspace-storage'
import { Browse } from '../shared/Browse'
import { download } from '../shared/download'
import { LinkButton } from '../shared/LinkButton'

const CAUSES = {
  unavailable: 'this browser gives the page no storage.',
  newer: 'the stored workspace is from a newer Splitscope, and is left untouched.',
  damaged: 'the stored workspace cannot be read, and is left untouched.',
}
const MEASURE_AFTER_MS = 400
/** More than the example takes, so something of the user's has been saved or imported. */
const WORTH_KEEPING_BYTES = 2 ** 20

async function exportWorkspace(): Promise<void> {
  const { setup } = useVisit.getState().visit?.home.scenario ?? useScenario.getState()
  const outcome = await transfer('Exporting', 'files.exportAll', setup)
  if (answered(outcome)) download(outcome.answer, 'workspace.splitscope')
}

export function StorageLine(): ReactNode {
  const { unkept, usedBytes, isPersistent } = useStorage()
  const filesRevision = useScenario((scenario) => scenario.filesRevision)
  useEffect(() => {
    const timer = setTimeout(measureStorage, MEASURE_AFTER_MS)
    return () => clearTimeout(timer)
  }, [filesRevision])
  const isWorthKeeping = (usedBytes ?? 0) > WORTH_KEEPING_BYTES
  useEffect(() => void (isWorthKeeping && askToPersist()), [isWorthKeeping])
  return (
    <div className="small muted">
      {unkept && (
        <p className="files-warning">
          <b>Nothing is kept</b> after this tab closes: {CAUSES[unkept]}
        </p>
      )}
      <p>
        <LinkButton aria-label="Export the workspace" onClick={exportWorkspace}>
          Export
        </LinkButton>{' '}
        or{' '}
        <Browse label="Import a workspace" takes="file" onChoose={([file]) => file && importWorkspace(file)}>
          import
        </Browse>{' '}
        the workspace.
      </p>
      {!unkept && usedBytes !== undefined && (
        <p>
          {formatSize(usedBytes)} used in this browser
          {isWorthKeeping && !isPersistent && ', which may clear it when the disk runs low'}.
        </p>
      )}
    </div>
  )
}

import { useEffect, type ReactNode } from 'react'
import { formatSize } from '../../core/model/sizes'
import { useScenario } from '../../state/scenario/scenario'
import { useTemporary } from '../../state/workspace/temporary'
import { clearWorkspace } from '../../state/workspace/delete'
import { exportWorkspace } from '../../state/workspace/export'
import { importWorkspace } from '../../state/workspace/import'
import { askToPersist, measureStorage, useStorage } from '../../state/workspace/storage'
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
const MIN_USER_DATA_BYTES = 2 ** 20

export function StorageLine(): ReactNode {
  const { storageProblem, usedBytes, isPersistent } = useStorage()
  const isTemporary = useTemporary(({ temporary }) => !!temporary)
  const filesRevision = useScenario((scenario) => scenario.filesRevision)
  useEffect(() => {
    const timer = setTimeout(measureStorage, MEASURE_AFTER_MS)
    return () => clearTimeout(timer)
  }, [filesRevision])
  const hasUserData = (usedBytes ?? 0) > MIN_USER_DATA_BYTES
  useEffect(() => void (hasUserData && askToPersist()), [hasUserData])
  return (
    <div className="small muted">
      {storageProblem === 'private' && (
        <p className="files-warning">
          <b>This looks like a private window.</b> Your files survive a reload, but the browser erases them when the tab
          closes. Export the workspace to keep them.
        </p>
      )}
      {storageProblem && storageProblem !== 'private' && (
        <p className="files-warning">
          <b>Nothing is kept</b> after this tab closes: {CAUSES[storageProblem]}
        </p>
      )}
      <p>
        <LinkButton aria-label="Export the workspace" onClick={() => exportWorkspace(download)}>
          Export
        </LinkButton>
        {isTemporary ? ' or ' : ', '}
        <Browse label="Import a workspace" takes="file" onChoose={([file]) => file && importWorkspace(file)}>
          import
        </Browse>{' '}
        {isTemporary ? (
          'your own workspace.'
        ) : (
          <>
            or{' '}
            <LinkButton aria-label="Clear the workspace" onClick={clearWorkspace}>
              clear
            </LinkButton>{' '}
            the workspace.
          </>
        )}
      </p>
      {!storageProblem && usedBytes !== undefined && (
        <p>
          {formatSize(usedBytes)} used in this browser
          {hasUserData && !isPersistent && ', which may clear it when the disk runs low'}.
        </p>
      )}
    </div>
  )
}

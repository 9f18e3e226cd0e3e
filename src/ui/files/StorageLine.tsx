import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { useEffect, type ReactNode } from 'react'
import { formatSize } from '../../core/model/sizes'
import { useScenario } from '../../state/scenario/scenario'
import { useTemporary } from '../../state/workspace/temporary'
import { clearWorkspace } from '../../state/workspace/delete'
import { exportWorkspace } from '../../state/workspace/export'
import { importWorkspace } from '../../state/workspace/import'
import { askToPersist, measureStorage, useStorage } from '../../state/workspace/storage'
import type { StorageProblem } from '../../worker/files/home'
import { Browse } from '../shared/Browse'
import { download } from '../shared/download'
import { LinkButton } from '../shared/LinkButton'

const WARNINGS: Record<StorageProblem, () => ReactNode> = {
  private: () => (
    <Trans>
      <b>This looks like a private window.</b> Your files survive a reload, but the browser erases them when the tab
      closes. Export the workspace to keep them.
    </Trans>
  ),
  unavailable: () => (
    <Trans>
      <b>Nothing is saved</b>, because this browser gives the page no storage. The files that you add last only until
      this tab is reloaded or closed.
    </Trans>
  ),
  newer: () => (
    <Trans>
      <b>Nothing is saved</b>, because the stored workspace is from a newer Splitscope. It is left untouched. The files
      that you add last only until this tab is reloaded or closed.
    </Trans>
  ),
  damaged: () => (
    <Trans>
      <b>Nothing is saved</b>, because the stored workspace cannot be read. It is left untouched. The files that you add
      last only until this tab is reloaded or closed.
    </Trans>
  ),
}
const MEASURE_AFTER_MS = 400
/** More than the example takes, so something of the user's has been saved or imported. */
const MIN_USER_DATA_BYTES = 2 ** 20

function ExportLink({ children }: { children: ReactNode }): ReactNode {
  return (
    <LinkButton aria-label={t`Export the workspace`} onClick={() => exportWorkspace(download)}>
      {children}
    </LinkButton>
  )
}

function ImportLink({ children }: { children: ReactNode }): ReactNode {
  return (
    <Browse label={t`Import a workspace`} takes="file" onChoose={([file]) => file && importWorkspace(file)}>
      {children}
    </Browse>
  )
}

function usageText(usedBytes: number, mayBeCleared: boolean): string {
  const size = formatSize(usedBytes)
  return mayBeCleared
    ? t`${size} used in this browser, which may clear it when the disk runs low.`
    : t`${size} used in this browser.`
}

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
      {storageProblem && <p className="files-warning">{WARNINGS[storageProblem]()}</p>}
      <p>
        {isTemporary ? (
          <Trans>
            <ExportLink>Export</ExportLink> or <ImportLink>import</ImportLink> your own workspace.
          </Trans>
        ) : (
          <Trans>
            <ExportLink>Export</ExportLink>, <ImportLink>import</ImportLink> or{' '}
            <LinkButton aria-label={t`Clear the workspace`} onClick={clearWorkspace}>
              clear
            </LinkButton>{' '}
            the workspace.
          </Trans>
        )}
      </p>
      {!storageProblem && usedBytes !== undefined && <p>{usageText(usedBytes, hasUserData && !isPersistent)}</p>}
    </div>
  )
}

import { Trans } from '@lingui/react/macro'
import { useEffect, useState, type ReactNode } from 'react'
import { useTemporary } from '../../state/workspace/temporary'
import type { TreeRow } from '../../worker/files/tree'
import { Boundary } from '../shared/Boundary'
import { lazyPart } from '../shared/lazy-part'
import { FileTree } from './FileTree'
import { RunningWork } from './RunningWork'
import { StorageLine } from './StorageLine'

const Editor = lazyPart(() => import('./Editor'), 'Editor')
const EntryDialog = lazyPart(() => import('./EntryDialog'), 'EntryDialog')
const GenerateDialog = lazyPart(() => import('./GenerateDialog'), 'GenerateDialog')

export function Workspace(): ReactNode {
  const [entry, setEntry] = useState<TreeRow>()
  const [editing, setEditing] = useState<{ path?: string; key: number }>()
  const [isGenerating, setGenerating] = useState(false)
  const edit = (path?: string): void => setEditing({ path, key: performance.now() })
  // Opening or closing a temporary workspace swaps the files under the editor.
  useEffect(() => useTemporary.subscribe(() => setEditing(undefined)), [])
  return (
    <>
      <div className="row">
        <button type="button" className="button" onClick={() => edit()}>
          <Trans>Type</Trans>
        </button>
        <button type="button" className="button" onClick={() => setGenerating(true)}>
          <Trans>Generate</Trans>
        </button>
      </div>
      <FileTree onActions={setEntry} />
      <RunningWork />
      <Boundary>{entry && <EntryDialog row={entry} onEdit={edit} onClose={() => setEntry(undefined)} />}</Boundary>
      <Boundary>{isGenerating && <GenerateDialog onClose={() => setGenerating(false)} />}</Boundary>
      <Boundary>
        {editing && <Editor key={editing.key} path={editing.path} onClose={() => setEditing(undefined)} />}
      </Boundary>
      <StorageLine />
    </>
  )
}

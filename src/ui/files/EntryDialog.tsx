import { Download, Pencil, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { HDFS, LOCAL, WORKING_FOLDER, locate } from '../../core/fs/namespace'
import { formatCount, formatExactSize, parseSize, plural } from '../../core/model/sizes'
import { ask } from '../../state/worker/ask'
import { answered } from '../../state/notices/notices'
import { runWork } from '../../state/worker/work'
import { putOnHdfs } from '../../state/workspace/actions'
import { deleteEntry } from '../../state/workspace/delete'
import type { TreeRow } from '../../worker/files/tree'
import { Dialog } from '../shared/Dialog'
import { download } from '../shared/download'
import { visible } from '../shared/text'
import { ActionForm } from './ActionForm'
import { MoveForm } from './MoveForm'
import { labelOf } from './TreeItem'

interface EntryDialogProps {
  row: TreeRow
  onEdit(path: string): void
  onClose(): void
}

function factsOf({ file, folder }: TreeRow): string {
  if (!file) return `A folder with ${plural(folder!.childCount, 'entry', 'entries')}.`
  const kind = {
    dropped: file.hasBytes ? ', read in place from your disk' : '. Drop it again to see its records',
    generated: ', generated as they are read',
    listed: ', known from a listing',
    stored: '',
  }[file.origin]
  return `${formatCount(file.size)} bytes${kind}.`
}

function blockSizeHint({ file }: TreeRow): string {
  if (!file) return 'For every file in it. Leave it empty and they follow the slider, as if written again.'
  return file.blockSize
    ? 'The slider leaves this file alone. Empty the box and it follows the slider again.'
    : 'This file follows the slider, as if written again.'
}

async function downloadEntry(path: string): Promise<void> {
  const outcome = await runWork('files.download', path, { label: 'Preparing' })
  if (answered(outcome)) download(outcome.answer.blob, outcome.answer.name)
}

/** All that can be done to one file or folder. The user's own files on disk are never changed. */
export function EntryDialog({ row, onEdit, onClose }: EntryDialogProps): ReactNode {
  const { path, depth, file, folder } = row
  const { store } = locate(path)
  const isLocal = store === LOCAL
  const closing = (act: (path: string) => unknown) => () => {
    onClose()
    act(path)
  }
  const setBlockSize = (text: string) =>
    ask('files.setBlockSize', { path, blockSize: text.trim() === '' ? undefined : parseSize(text) })

  return (
    <Dialog title={labelOf(row)} onClose={onClose}>
      <p className="entry-facts">
        {depth > 0 && <code>{visible(path)}</code>}
        <span className="muted">{factsOf(row)}</span>
      </p>
      {store !== HDFS && depth > 0 && (
        <ActionForm
          label="Copy into this HDFS folder"
          initial={WORKING_FOLDER}
          button="Put on HDFS"
          run={(into) => void putOnHdfs(path, into)}
          onDone={onClose}
        />
      )}
      {!isLocal && depth > 0 && <MoveForm path={path} onDone={onClose} />}
      {!isLocal && folder && (
        <ActionForm
          label="New folder in it"
          button="Make folder"
          run={(name) => ask('files.makeFolder', { name, base: path })}
          onDone={onClose}
        />
      )}
      {store.startsWith('hdfs:') && (
        <ActionForm
          label="Own block size"
          initial={file?.blockSize ? formatExactSize(file.blockSize) : ''}
          placeholder="follows the slider"
          hint={blockSizeHint(row)}
          button="Set"
          run={setBlockSize}
          onDone={onClose}
        />
      )}
      <div className="row">
        {file?.origin === 'stored' && (
          <button type="button" className="button" onClick={closing(onEdit)}>
            <Pencil aria-hidden /> Edit text
          </button>
        )}
        {(file ? file.hasBytes : folder!.childCount > 0) && (
          <button type="button" className="button" onClick={closing(downloadEntry)}>
            <Download aria-hidden /> {file ? 'Download' : 'Download as ZIP'}
          </button>
        )}
        {(depth > 0 || store !== HDFS) && (
          <button
            type="button"
            className="button entry-delete"
            onClick={closing(() => deleteEntry(path, isLocal ? 'Forgot' : 'Deleted'))}
          >
            <Trash2 aria-hidden /> {isLocal ? 'Forget' : 'Delete'}
          </button>
        )}
      </div>
    </Dialog>
  )
}

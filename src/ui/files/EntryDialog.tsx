import { plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { Download, Pencil, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { HDFS, LOCAL, WORKING_FOLDER, locate } from '../../core/fs/namespace'
import { formatExactSize, parseSize } from '../../core/model/sizes'
import { ask } from '../../state/worker/ask'
import { answered } from '../../state/notices/notices'
import { runWork } from '../../state/worker/work'
import { putOnHdfs } from '../../state/workspace/actions'
import { deleteEntry } from '../../state/workspace/delete'
import type { TreeRow } from '../../worker/files/tree'
import type { Outcome } from '../../worker/protocol'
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
  if (!file) {
    const { childCount } = folder!
    return plural(childCount, { one: 'A folder with # entry.', other: 'A folder with # entries.' })
  }
  const { size, origin, hasBytes } = file
  if (origin === 'stored') return plural(size, { one: '# byte.', other: '# bytes.' })
  if (origin === 'listed')
    return plural(size, { one: '# byte, known from a listing.', other: '# bytes, known from a listing.' })
  if (origin === 'generated')
    return plural(size, { one: '# byte, generated as it is read.', other: '# bytes, generated as they are read.' })
  return hasBytes
    ? plural(size, { one: '# byte, read in place from your disk.', other: '# bytes, read in place from your disk.' })
    : plural(size, {
        one: '# byte. Drop the file again to see its records.',
        other: '# bytes. Drop the file again to see its records.',
      })
}

function blockSizeHint({ file }: TreeRow): string {
  if (!file) return t`Applies to every file in this folder. Leave the box empty to let the blockSize slider decide.`
  return file.blockSize
    ? t`The blockSize slider does not change this file. Empty the box to let the slider decide again.`
    : t`While this box is empty, Splitscope simulates writing the file with the slider’s block size.`
}

async function downloadEntry(path: string): Promise<void> {
  const outcome = await runWork('files.download', path, { label: t`Preparing` })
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

  /** The copy can be long, so the dialog waits only for the check. */
  async function put(into: string): Promise<Outcome<unknown>> {
    const outcome = await ask('editing.checkPut', { path, folder: into })
    if (outcome.kind === 'answered') void putOnHdfs(path, into)
    return outcome
  }

  return (
    <Dialog title={labelOf(row)} onClose={onClose}>
      <p className="entry-facts">
        {depth > 0 && <code>{visible(path)}</code>}
        <span className="muted">{factsOf(row)}</span>
      </p>
      {store !== HDFS && depth > 0 && (
        <ActionForm
          label={t`Copy into this HDFS folder`}
          initial={WORKING_FOLDER}
          button={t`Put on HDFS`}
          run={put}
          onDone={onClose}
        />
      )}
      {!isLocal && depth > 0 && <MoveForm path={path} onDone={onClose} />}
      {!isLocal && folder && (
        <ActionForm
          label={t`New folder in it`}
          button={t`Make folder`}
          run={(name) => ask('files.makeFolder', { name, base: path })}
          onDone={onClose}
        />
      )}
      {store.startsWith('hdfs:') && (
        <ActionForm
          label={t`Own block size`}
          initial={file?.blockSize ? formatExactSize(file.blockSize) : ''}
          placeholder={t`set by the slider`}
          hint={blockSizeHint(row)}
          button={t`Set`}
          run={setBlockSize}
          onDone={onClose}
        />
      )}
      <div className="row">
        {file?.origin === 'stored' && (
          <button type="button" className="button" onClick={closing(onEdit)}>
            <Pencil aria-hidden /> <Trans>Edit text</Trans>
          </button>
        )}
        {(file ? file.hasBytes : folder!.childCount > 0) && (
          <button type="button" className="button" onClick={closing(downloadEntry)}>
            <Download aria-hidden /> {file ? t`Download` : t`Download as ZIP`}
          </button>
        )}
        {(depth > 0 || store !== HDFS) && (
          <button type="button" className="button entry-delete" onClick={closing(deleteEntry)}>
            <Trash2 aria-hidden /> {isLocal ? t`Remove from workspace` : t`Delete`}
          </button>
        )}
      </div>
    </Dialog>
  )
}

import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { FileText, X } from 'lucide-react'
import { useEffect, useEffectEvent, useState, type ClipboardEvent, type ReactNode } from 'react'
import { formatSize } from '../../core/model/sizes'
import { asCode } from '../../wording/as-code'
import { Browse } from '../shared/Browse'
import { IconButton } from '../shared/IconButton'
import { visible } from '../shared/text'

/** What is to be imported. Typed text has no name. */
export interface Source {
  name?: string
  blob: Blob
}

/** A text box is slow to lay out a long text, so a longer paste is treated as a file. */
const MAX_SHOWN_PASTE = 200_000

const COMMANDS = asCode(`\
  hdfs dfs -ls -R /data
  hdfs fsck /data -files -blocks -locations -racks
  aws s3 ls --recursive s3://bucket/data/
  gsutil ls -lr gs://bucket/data
  ls -lR data`)

function placeholder(): string {
  return [
    t`Paste or drop the output of one of these commands:`,
    COMMANDS,
    t`Or give spark-defaults.conf, or a Hadoop file such as core-site.xml.`,
  ].join('\n\n')
}

export function SourceBox({ source, onChange }: { source?: Source; onChange(source?: Source): void }): ReactNode {
  const [text, setText] = useState('')

  function takeAsFile(file?: Source): void {
    setText('')
    onChange(file)
  }

  function onPaste(event: ClipboardEvent): void {
    const [file] = event.clipboardData.files
    const pasted = event.clipboardData.getData('text')
    if (!file && pasted.length <= MAX_SHOWN_PASTE) return
    event.preventDefault()
    takeAsFile(file ? { name: file.name, blob: file } : { name: t`Pasted text`, blob: new Blob([pasted]) })
  }

  // The dialog is modal, so a drop anywhere is meant for it.
  const onDrop = useEffectEvent((event: DragEvent) => {
    const file = event.dataTransfer?.files[0]
    if (!file) return
    event.preventDefault()
    takeAsFile({ name: file.name, blob: file })
  })
  useEffect(() => {
    addEventListener('drop', onDrop)
    return () => removeEventListener('drop', onDrop)
  }, [])

  return (
    <div className="stack">
      {source?.name === undefined ? (
        <textarea
          className="input mono import-text"
          aria-label={t`Listing or configuration`}
          placeholder={placeholder()}
          data-autofocus
          wrap="off"
          // A browser may send what it checks or completes elsewhere, and this can hold keys.
          spellCheck={false}
          autoComplete="off"
          autoCapitalize="off"
          value={text}
          onPaste={onPaste}
          onChange={({ target: { value } }) => {
            setText(value)
            onChange(value.trim() === '' ? undefined : { blob: new Blob([value]) })
          }}
        />
      ) : (
        <div className="import-file">
          <FileText aria-hidden />
          <bdi className="clip">{visible(source.name)}</bdi>
          <span className="muted">{formatSize(source.blob.size)}</span>
          <IconButton icon={X} label={t`Paste something else`} quiet onClick={() => takeAsFile(undefined)} />
        </div>
      )}
      <p className="small muted">
        <Trans>
          <Browse
            label={t`Choose a file`}
            takes="file"
            onChoose={([file]) => file && takeAsFile({ name: file.name, blob: file })}
          >
            Choose a file
          </Browse>{' '}
          or drop one here. It never leaves this tab, and nothing changes until you import.
        </Trans>
      </p>
    </div>
  )
}

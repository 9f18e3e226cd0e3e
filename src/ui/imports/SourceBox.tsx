import { FileText, X } from 'lucide-react'
import { useEffect, useEffectEvent, useState, type ClipboardEvent, type ReactNode } from 'react'
import { formatSize } from '../../core/model/sizes'
import { Browse } from '../shared/Browse'
import { IconButton } from '../shared/IconButton'
import { visible } from '../shared/text'

/** What is to be imported. Typed text has no name. */
export interface Source {
  name?: string
  blob: Blob
}

/** A text box lays out all that it holds, so a longer paste goes round it. */
const LONGEST_SHOWN_PASTE = 200_000

const PLACEHOLDER = `Paste or drop the output of one of these:

  hdfs dfs -ls -R /data
  hdfs fsck /data -files -blocks -locations -racks
  aws s3 ls --recursive s3://bucket/data/
  gsutil ls -lr gs://bucket/data
  ls -lR data

or core-site.xml and its kin, or spark-defaults.conf`

export function SourceBox({ source, onChange }: { source?: Source; onChange(source?: Source): void }): ReactNode {
  const [text, setText] = useState('')

  function takeWhole(whole?: Source): void {
    setText('')
    onChange(whole)
  }

  function onPaste(event: ClipboardEvent): void {
    const [file] = event.clipboardData.files
    const pasted = event.clipboardData.getData('text')
    if (!file && pasted.length <= LONGEST_SHOWN_PASTE) return
    event.preventDefault()
    takeWhole(file ? { name: file.name, blob: file } : { name: 'Pasted text', blob: new Blob([pasted]) })
  }

  // The dialog is modal, so a drop anywhere is meant for it.
  const onDrop = useEffectEvent((event: DragEvent) => {
    const file = event.dataTransfer?.files[0]
    if (!file) return
    event.preventDefault()
    takeWhole({ name: file.name, blob: file })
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
          aria-label="Listing or configuration"
          placeholder={PLACEHOLDER}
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
          <IconButton icon={X} label="Paste something else" quiet onClick={() => takeWhole(undefined)} />
        </div>
      )}
      <p className="small muted">
        <Browse
          label="Choose a file"
          takes="file"
          onChoose={([file]) => file && takeWhole({ name: file.name, blob: file })}
        >
          Choose a file
        </Browse>{' '}
        or drop one here. It never leaves this tab, and nothing changes until you import.
      </p>
    </div>
  )
}

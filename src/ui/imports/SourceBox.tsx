import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { FileText, X } from 'lucide-react'
import { useEffect, useEffectEvent, type ClipboardEvent, type ReactNode } from 'react'
import { formatSize } from '../../core/model/sizes'
import { asCode } from '../../wording/as-code'
import type { Source } from '../../worker/queries/imports'
import { Browse } from '../shared/Browse'
import { IconButton } from '../shared/IconButton'
import { visible } from '../shared/text'
import { pastedOf, sourceOf, type Pasted } from './pasted'

const LISTINGS = asCode(`\
  hdfs dfs -ls -R · hdfs dfs -du · hdfs fsck -files -blocks -locations
  aws s3 ls --recursive · aws s3api list-objects-v2 · gsutil ls -lr
  dbutils.fs.ls · dbfs ls -l · ls -lR · find -ls`)

function placeholder(): string {
  return [
    t`Paste any of these, in any order.`,
    '',
    t`A listing of your files, with its command:`,
    LISTINGS,
    t`A spark-submit command, the Environment tab, spark-defaults.conf or core-site.xml.`,
    t`A line of Spark’s log with “Input split:” or “Reading File path:”.`,
  ].join('\n')
}

function FileRow({ source, onRemove }: { source: Source; onRemove(): void }): ReactNode {
  const name = visible(source.name)
  return (
    <li className="import-file">
      <FileText aria-hidden />
      <bdi className="clip">{name}</bdi>
      <span className="muted">{formatSize(source.blob.size)}</span>
      <IconButton icon={X} label={t`Remove ${name}`} quiet onClick={onRemove} />
    </li>
  )
}

export function SourceBox({ pasted, onChange }: { pasted: Pasted; onChange(pasted: Pasted): void }): ReactNode {
  const { text, files } = pasted
  const add = (more: Source[]): void => onChange({ text, files: [...files, ...more] })

  function onPaste(event: ClipboardEvent): void {
    const more = pastedOf(event.clipboardData).files
    if (more.length === 0) return
    event.preventDefault()
    add(more)
  }

  // The dialog is modal, so a drop anywhere is meant for it.
  const onDrop = useEffectEvent((event: DragEvent) => {
    const dropped = [...(event.dataTransfer?.files ?? [])]
    if (dropped.length === 0) return
    event.preventDefault()
    add(dropped.map(sourceOf))
  })
  useEffect(() => {
    addEventListener('drop', onDrop)
    return () => removeEventListener('drop', onDrop)
  }, [])

  return (
    <div className="stack">
      <textarea
        className={`input mono import-text ${files.length > 0 && text === '' ? 'short' : ''}`}
        aria-label={t`Listings, settings and log lines`}
        placeholder={files.length > 0 ? t`Paste more here.` : placeholder()}
        data-autofocus
        wrap="off"
        // A browser may send what it checks or completes elsewhere, and this can hold keys.
        spellCheck={false}
        autoComplete="off"
        autoCapitalize="off"
        value={text}
        onPaste={onPaste}
        onChange={({ target }) => onChange({ text: target.value, files })}
      />
      {files.length > 0 && (
        <ul className="import-files">
          {files.map((source, at) => (
            <FileRow key={at} source={source} onRemove={() => onChange({ text, files: files.toSpliced(at, 1) })} />
          ))}
        </ul>
      )}
      <p className="small muted">
        <Trans>
          <Browse label={t`Choose files`} takes="files" onChoose={(chosen) => add(chosen.map(sourceOf))}>
            Choose files
          </Browse>{' '}
          or drop them here. Nothing leaves this tab, and nothing changes until you import.
        </Trans>
      </p>
    </div>
  )
}

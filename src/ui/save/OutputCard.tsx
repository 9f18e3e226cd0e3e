import { plural, t } from '@lingui/core/macro'
import { CornerUpLeft, Download } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { nameOf } from '../../core/fs/path'
import { withSetting } from '../../core/model/settings/conf'
import { DELIMITER } from '../../core/model/settings/rows/reading'
import { formatSize } from '../../core/model/sizes'
import { answered } from '../../state/notices/notices'
import { updateSetup } from '../../state/scenario/scenario'
import { useAction } from '../../state/worker/use-action'
import { useQuery } from '../../state/queries/use-query'
import { showTab } from '../../state/view/view'
import type { Destination, Preview } from '../../worker/queries/save'
import { Card } from '../shared/Card'
import { FailureText } from '../shared/FailureText'
import { IconButton } from '../shared/IconButton'
import { RowScroller } from '../shared/RowScroller'
import { download, downloadAsIs } from '../shared/download'
import { hex, visible } from '../shared/text'
import { ActionButton } from './ActionButton'

const SHOWN_FILES = 7
const ROW_PX = 34

/** The parts end their lines with LF, whatever the input did, so the last job's options and steps no longer apply. */
function readBack(path: string): void {
  updateSetup((setup) =>
    withSetting(
      { ...setup, steps: undefined, read: { ...setup.read, path, options: undefined } },
      DELIMITER,
      undefined,
    ),
  )
  showTab('splits')
}

function textOf(preview: Preview): string {
  if ('checksums' in preview) return Array.from(preview.checksums, hex).join(' ')
  return preview.text.split('\n').map(visible).join('\n')
}

function FilePreview({ uri, index }: { uri: string; index: number }): ReactNode {
  const { answer, failure } = useQuery('save.preview', { uri, index }, { follows: 'files' })
  if (failure) return <FailureText failure={failure} />
  if (!answer) return null
  const text = textOf(answer)
  const name = visible(answer.name)
  return (
    <pre
      className={`output-preview ${'checksums' in answer ? 'wrapped' : ''}`}
      role="group"
      aria-label={t`Preview of ${name}`}
      tabIndex={0}
    >
      {text}
      <span className="muted">
        {text === '' ? t`No records.` : answer.isCut && t`… Download the file to see the rest.`}
      </span>
    </pre>
  )
}

function contentsOf({ partCount, fileCount, size: bytes }: NonNullable<Destination['output']>, folder: string): string {
  const [size, hiddenCount] = [formatSize(bytes), fileCount - partCount]
  return t`${plural(partCount, { one: '# part', other: '# parts' })}, ${size}, and ${plural(hiddenCount, { one: '# hidden file', other: '# hidden files' })} in ${folder}`
}

const downloadLabel = (name: string): string => t`Download ${name}`

export function OutputCard({ destination }: { destination: Destination }): ReactNode {
  const { uri, path, readPath, output } = destination
  const [first, setFirst] = useState(0)
  const [chosen, setChosen] = useState(0)
  const { answer: files = [] } = useQuery('save.files', { uri, first, count: SHOWN_FILES }, { follows: 'files' })
  const zip = useAction('save.zipOutput', { label: t`Writing the ZIP` })
  if (!output) return null

  async function downloadAll(): Promise<void> {
    const outcome = await zip.run(uri)
    if (answered(outcome)) download(outcome.answer, `${nameOf(uri)}.zip`)
  }

  return (
    <Card
      title={t`Output`}
      note={<span className="output-contents">{contentsOf(output, visible(path))}</span>}
      actions={
        <>
          <ActionButton
            icon={Download}
            label={t`Download all`}
            progressLabel={t`Writing the ZIP`}
            action={zip}
            onStart={downloadAll}
          />
          <button type="button" className="button" onClick={() => readBack(readPath)}>
            <CornerUpLeft aria-hidden />
            {t`Read it back`}
          </button>
        </>
      }
    >
      <div className="output-columns">
        <RowScroller
          label={t`Saved files`}
          rowCount={output.fileCount}
          shownCount={SHOWN_FILES}
          rowPx={ROW_PX}
          first={first}
          onScroll={setFirst}
        >
          <ul className="commit-list output-files">
            {files.map(({ index, name, blob }, row) => (
              <li key={row} style={{ height: ROW_PX }} aria-current={index === chosen}>
                <button type="button" onClick={() => setChosen(index)}>
                  <span className="clip">{visible(name)}</span>
                  <span className="commit-aside">{formatSize(blob.size)}</span>
                </button>
                <IconButton
                  icon={Download}
                  label={downloadLabel(visible(name))}
                  quiet
                  onClick={() => downloadAsIs(blob, name)}
                />
              </li>
            ))}
          </ul>
        </RowScroller>
        <FilePreview uri={uri} index={chosen} />
      </div>
    </Card>
  )
}

import { ChevronDown, ChevronUp } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { nameOf } from '../../core/fs/path'
import { formatCount, formatSize } from '../../core/model/sizes'
import { showByte } from '../../state/view/places'
import { useResults } from '../../state/queries/results'
import { useQuery } from '../../state/queries/use-query'
import { useView } from '../../state/view/view'
import { failureText } from '../../wording/failures'
import type { FileFacts, Shown } from '../../worker/bytes/shown'
import type { Overview } from '../../worker/queries/plan'
import { Card } from '../shared/Card'
import { GoToByte } from '../shared/GoToByte'
import { Segments } from '../shared/Segments'
import { visible } from '../shared/text'
import { Trail } from '../shared/Trail'
import { useBytesView } from '../../state/view/bytes-view'
import { ExpandedRecords } from '../formats/text/bytes/ExpandedRecords'
import './bytes.css'
import { FilePicker } from './FilePicker'
import { StepButton } from '../formats/text/stepper/StepButton'
import { StoredBytes } from '../formats/text/bytes/StoredBytes'
import { readingTrail } from './trail'

function FileChoice({ file, fileCount }: { file: FileFacts; fileCount: number }): ReactNode {
  const [isOpen, setOpen] = useState(false)
  const name = (
    <bdi className="clip mono" title={visible(file.path)}>
      {visible(nameOf(file.path))}
    </bdi>
  )
  function pick(index: number): void {
    setOpen(false)
    // An empty file has no byte to show, and is chosen all the same.
    useView.setState({ byte: { file: index, offset: 0 } })
    void showByte({ file: index, offset: 0 })
  }
  if (fileCount === 1) return name
  return (
    <>
      <button type="button" className="button byte-file" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {name}
        <span className="muted">
          {formatCount(file.index + 1)} of {formatCount(fileCount)}
        </span>
        <ChevronDown aria-hidden />
      </button>
      {isOpen && <FilePicker current={file.index} onPick={pick} onClose={() => setOpen(false)} />}
    </>
  )
}

function Modes({ file }: { file: FileFacts }): ReactNode {
  const mode = useBytesView((view) => view.mode)
  const labels = file.codec ? { lines: 'Expanded', hex: 'As stored' } : { lines: 'Lines', hex: 'Hex' }
  return (
    <Segments
      label="Show as"
      options={['lines', 'hex']}
      labels={labels}
      chosen={mode}
      onChoose={(chosen) => useBytesView.setState({ mode: chosen })}
    />
  )
}

function EdgeButtons({ shown: { file, split, offset } }: { shown: Shown }): ReactNode {
  if (!split || split.length === file.size) return null
  const previous = offset > split.start ? split.start : split.previousStart
  const next = split.start + split.length
  const goTo = (to: number): void => void showByte({ file: file.index, offset: to })
  return (
    <div className="row byte-edge-buttons">
      <button type="button" className="button" disabled={!previous} onClick={() => goTo(previous!)}>
        <ChevronUp aria-hidden /> Previous edge
      </button>
      <button type="button" className="button" disabled={next === file.size} onClick={() => goTo(next)}>
        Next edge <ChevronDown aria-hidden />
      </button>
    </div>
  )
}

function noteOn({ hasBytes, codec, origin }: FileFacts, asHex: boolean): string | undefined {
  if (!hasBytes) {
    const cause =
      origin === 'dropped' ? 'Drop this file again to see its bytes.' : 'Only the size of this file is known.'
    return `${cause} The colours show which split each byte is in.`
  }
  if (!codec)
    return origin === 'generated' ? 'These bytes are generated as you look, and are stored nowhere.' : undefined
  return asHex
    ? `These are the ${codec} bytes as they are stored. The colours show which split each is in; no record is made of them as they stand.`
    : `These are the records after ${codec} has expanded the file. Their offsets count expanded bytes, not stored ones.`
}

function FileBytes({ shown, overview }: { shown: Shown; overview: Overview }): ReactNode {
  const { file, split } = shown
  const asHex = useBytesView((view) => view.mode === 'hex') || !file.hasBytes
  const note = noteOn(file, asHex)
  const key = `${file.index} ${file.path} ${file.size}`

  async function goTo(offset: number): Promise<string | undefined> {
    if (file.codec) useBytesView.setState({ mode: 'hex' })
    return showByte({ file: file.index, offset }).then((failure) => failure && failureText(failure))
  }

  const isShown = !!split && file.size > 0
  return (
    <Card
      title="Bytes"
      actions={
        isShown && (
          <>
            {file.hasBytes && <StepButton split={split.index} />}
            <GoToByte go={goTo} />
            {file.hasBytes && <Modes file={file} />}
          </>
        )
      }
    >
      <div className="row">
        <FileChoice file={file} fileCount={overview.fileCount} />
        <span className="muted small">{formatSize(file.size)}</span>
        {file.origin === 'generated' && <span className="badge marked">generated</span>}
        {(asHex || !file.codec) && <EdgeButtons shown={shown} />}
      </div>
      {isShown && note && <p className="muted small">{note}</p>}
      {!isShown ? (
        <p>{file.size === 0 ? 'This file is empty.' : 'No partition reads this file.'}</p>
      ) : file.codec && !asHex ? (
        <ExpandedRecords key={key} shown={shown} />
      ) : (
        <StoredBytes key={key} shown={shown} asHex={asHex} partitionCount={overview.partitionCount} />
      )}
    </Card>
  )
}

export function BytesTab(): ReactNode {
  const overview = useResults((results) => results.overview)
  const [split, byte] = [useView((view) => view.split), useView((view) => view.byte)]
  const { answer: shown, failure } = useQuery('bytes.shown', byte ?? { split })
  if (!overview) return null
  if (!shown) {
    const reason =
      (failure && failureText(failure)) ?? (overview.fileCount === 0 && 'The path holds no files that Spark reads.')
    return <Card title="Bytes">{reason && <p>{visible(reason)}</p>}</Card>
  }
  return (
    <>
      <FileBytes shown={shown} overview={overview} />
      {shown.split && <Trail steps={readingTrail(overview.reasons.api, shown)} />}
    </>
  )
}

import { t } from '@lingui/core/macro'
import { ChevronDown, ChevronUp } from 'lucide-react'
import { useDeferredValue, useState, type ReactNode } from 'react'
import { nameOf } from '../../core/fs/path'
import { formatCount, formatSize } from '../../core/model/sizes'
import { showByte } from '../../state/view/places'
import { useResults } from '../../state/queries/results'
import { useQuery } from '../../state/queries/use-query'
import { useView } from '../../state/view/view'
import { runWork } from '../../state/worker/work'
import { failureText } from '../../wording/failures'
import type { FileFacts, Shown } from '../../worker/bytes/shown'
import type { Overview } from '../../worker/queries/plan'
import { formatViewOf, useFormatView } from '../formats/views'
import { allPrunedText } from '../readers/pruning'
import { Card } from '../shared/Card'
import { GoToByte } from '../shared/GoToByte'
import { visible } from '../shared/text'
import { useBytesView } from '../../state/view/bytes-view'
import './bytes.css'
import { FilePicker } from './FilePicker'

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
  const [number, total] = [formatCount(file.index + 1), formatCount(fileCount)]
  return (
    <>
      <button type="button" className="button byte-file" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {name}
        <span className="muted">{t`${number} of ${total}`}</span>
        <ChevronDown aria-hidden />
      </button>
      {isOpen && <FilePicker current={file.index} onPick={pick} onClose={() => setOpen(false)} />}
    </>
  )
}

/** The file's first and last bytes count as edges, so that there is always a way on from the only edge between two splits. */
function EdgeButtons({ shown: { file, split, offset } }: { shown: Shown }): ReactNode {
  if (!split || split.length === file.size) return null
  const previous = offset > split.start ? split.start : split.previousStart
  const next = Math.min(split.start + split.length, file.size - 1)
  const goTo = (to: number): void => void showByte({ file: file.index, offset: to })
  return (
    <div className="row byte-edge-buttons">
      <button type="button" className="button" disabled={previous === undefined} onClick={() => goTo(previous!)}>
        <ChevronUp aria-hidden /> {t`Previous edge`}
      </button>
      <button type="button" className="button" disabled={next === offset} onClick={() => goTo(next)}>
        {t`Next edge`} <ChevronDown aria-hidden />
      </button>
    </div>
  )
}

async function goToExpanded(file: number, offset: number): Promise<string | undefined> {
  const outcome = await runWork('bytes.recordAt', { file, offset }, { label: t`Expanding` })
  if (outcome.kind !== 'answered') return outcome.kind === 'failed' ? failureText(outcome.failure) : undefined
  const [place, byte] = [outcome.answer, formatCount(offset)]
  if (!place.isHeld) return t`No record holds byte ${byte} of the expanded file.`
  useBytesView.setState({ spot: { file, offset, line: place.record, ...place } })
  return undefined
}

function FileBytes({ shown, overview }: { shown: Shown; overview: Overview }): ReactNode {
  const { file, split } = shown
  const { Actions, Content } = formatViewOf(shown.format).bytes
  // Edges belong to the stored bytes, so they mean nothing among expanded records.
  const isExpanded = useBytesView((view) => view.mode !== 'hex') && !!file.codec && file.hasBytes

  async function goTo(offset: number): Promise<string | undefined> {
    if (isExpanded) return goToExpanded(file.index, offset)
    return showByte({ file: file.index, offset }).then((failure) => failure && failureText(failure))
  }

  const isShown = !!split && file.size > 0
  return (
    <Card
      title={t`Bytes`}
      actions={
        isShown && (
          <Actions shown={shown}>
            <GoToByte go={goTo} />
          </Actions>
        )
      }
    >
      <div className="row">
        <FileChoice file={file} fileCount={overview.fileCount} />
        <span className="muted small">{formatSize(file.size)}</span>
        {file.origin === 'generated' && <span className="badge marked">{t`generated`}</span>}
        {!isExpanded && <EdgeButtons shown={shown} />}
      </div>
      {isShown ? (
        <Content shown={shown} partitionCount={overview.partitionCount} />
      ) : (
        <p>{file.size === 0 ? t`This file is empty.` : t`No partition reads this file.`}</p>
      )}
    </Card>
  )
}

export function BytesTab(): ReactNode {
  const overview = useResults((results) => results.overview)
  const [split, byte] = [useView((view) => view.split), useView((view) => view.byte)]
  const { answer: shown, failure } = useQuery('bytes.shown', byte ?? { split })
  // The format's view loads in a deferred render. In an urgent one, React would blank the tab for 300 ms.
  const loadedFormat = useDeferredValue(shown?.format)
  // The components below look the view up, once it has loaded.
  useFormatView(shown?.format)
  if (!overview) return null
  if (!shown || shown.format !== loadedFormat) {
    const reason =
      (failure && failureText(failure)) ??
      allPrunedText(overview.reasons) ??
      (overview.fileCount === 0 && t`The path holds no files that Spark reads.`)
    return <Card title={t`Bytes`}>{reason && <p>{visible(reason)}</p>}</Card>
  }
  return (
    <>
      <FileBytes shown={shown} overview={overview} />
    </>
  )
}

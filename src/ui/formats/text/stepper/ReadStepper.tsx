import { plural, t } from '@lingui/core/macro'
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide-react'
import { useState, type KeyboardEvent, type ReactNode } from 'react'
import { formatCount, parseCount } from '../../../../core/model/sizes'
import { useQuery } from '../../../../state/queries/use-query'
import type { Step, StepRequest } from '../../../../worker/bytes/step'
import { RecordText } from '../RecordText'
import { Dialog } from '../../../shared/Dialog'
import { IconButton } from '../../../shared/IconButton'
import { LinkButton } from '../../../shared/LinkButton'
import { Swatch } from '../../../shared/PartitionTag'
import { Problem } from '../../../shared/Problem'
import { ValueBox } from '../../../shared/ValueBox'
import './stepper.css'
import { stageNames, wordsFor } from './step-words'
import { StepPicture } from './StepPicture'

const LAST = Number.MAX_SAFE_INTEGER

function Output({ step: { output, hasKeys, realigns } }: { step: Step }): ReactNode {
  return (
    <div className="step-output">
      <table className="table" aria-label={t`The latest records`}>
        <thead>
          <tr>
            <th className="number" style={{ width: `${formatCount(output.at(-1)?.key ?? 0).length + 6}ch` }}>
              {hasKeys ? t`Key` : t`Byte`}
            </th>
            <th>{realigns ? t`The latest records` : t`What would come out`}</th>
          </tr>
        </thead>
        <tbody>
          {output.map((record, nth) => (
            <tr key={nth}>
              <td className="number mono">{formatCount(record.key)}</td>
              <td>
                {record.part && record.part !== 'whole' && <b className="byte-warning small">{t`cut`} </b>}
                <RecordText record={record} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

function progressSentences({ split, position, halt, realigns }: Step): string {
  const { length } = split
  const read = position - split.start
  if (!realigns) {
    const share = formatCount(Math.min(read, length))
    return t`Read so far: ${share} of the split’s ${plural(length, { one: '# byte', other: '# bytes' })}.`
  }
  const fetched = halt?.fetched ?? 0
  return split.codec
    ? t`Read so far: ${plural(read, { one: '# expanded byte', other: '# expanded bytes' })}. Fetched into the buffer: ${plural(fetched, { one: '# byte', other: '# bytes' })}.`
    : t`Read so far: ${plural(read, { one: '# byte', other: '# bytes' })}, for a split of ${plural(length, { one: '# byte', other: '# bytes' })}. Fetched into the buffer: ${plural(fetched, { one: '# byte', other: '# bytes' })}.`
}

function stepNumber({ index, stepCount }: Step): string {
  const number = formatCount(index + 1)
  if (stepCount === undefined) return t`Step ${number}`
  const total = formatCount(stepCount)
  return t`Step ${number} of ${total}`
}

function pieceNumber({ piece, pieceCount }: Step): string {
  const [number, total] = [formatCount(piece + 1), formatCount(pieceCount)]
  return t`piece ${number} of ${total}`
}

function Steps({ opening }: { opening: Pick<StepRequest, 'partition' | 'piece'> }): ReactNode {
  const [request, setRequest] = useState<StepRequest>({ ...opening, index: 0, realigns: true })
  const { answer: step, failure } = useQuery('bytes.step', request)
  const change = (to: Partial<StepRequest>): void => setRequest({ ...request, ...to })
  if (failure) {
    return (
      <Problem failure={failure}>
        <LinkButton onClick={() => change({ index: 0 })}>{t`Back to the first step`}</LinkButton>
      </Problem>
    )
  }
  if (!step) return null

  const { piece, pieceCount, stepCount, partition, partitionCount, split } = step
  const isCurrent = request.piece === piece && request.partition === partition
  const lastIndex = step.kind === 'close' ? step.index : (stepCount ?? LAST) - 1
  // Counted from what was asked, so that quick presses are not lost while an answer is on its way.
  const index = Math.min(request.index, lastIndex)
  const isLastPiece = piece === pieceCount - 1 || step.stop?.outcome === 'fails'
  const [isFirst, isLast] = [piece === 0 && index === 0, isLastPiece && index === lastIndex]
  function move(by: 1 | -1): void {
    if (!isCurrent || (by > 0 ? isLast : isFirst)) return
    if (index + by > lastIndex) change({ piece: piece + 1, index: 0 })
    else change(index + by < 0 ? { piece: piece - 1, index: LAST } : { index: index + by })
  }
  function onKeyDown({ key, target }: KeyboardEvent): void {
    const isOwnKey = target instanceof HTMLInputElement && target.type !== 'checkbox'
    if (!isOwnKey && (key === 'ArrowLeft' || key === 'ArrowRight')) move(key === 'ArrowLeft' ? -1 : 1)
  }
  const { stage, text } = wordsFor(step)

  return (
    <div className="stack stepper" onKeyDown={onKeyDown}>
      <div className="row">
        <Swatch partition={partition} />
        <label htmlFor="step-partition">{t`Partition`}</label>
        <ValueBox
          id="step-partition"
          inputMode="numeric"
          size={Math.max(2, formatCount(partitionCount).length)}
          shown={formatCount(partition)}
          parse={(typed) => parseCount(typed, 0, partitionCount - 1)}
          onValue={(to) => to !== partition && change({ partition: to, piece: 0, index: 0 })}
        />
        {pieceCount > 1 && <span className="muted">{pieceNumber(step)}</span>}
        {!split.codec && step.hasLines && (
          <label className="check step-switch">
            <input
              type="checkbox"
              role="switch"
              checked={!request.realigns}
              onChange={({ target }) => change({ realigns: !target.checked })}
            />
            {t`Without realignment`}
          </label>
        )}
      </div>
      <ol className="step-stages row small" aria-label={t`Stages`}>
        {Object.entries(stageNames()).map(([key, name]) => (
          <li key={key} aria-current={key === stage ? 'step' : undefined}>
            {name}
          </li>
        ))}
      </ol>
      <div className="step-words" aria-live="polite">
        <p>
          {!step.realigns && <span className="badge marked">{t`not what Spark does`}</span>} {text}
        </p>
        <p className="muted small">
          {progressSentences(step)}
          {JSON.stringify(step.request) !== JSON.stringify(request) && (
            <span className="step-wait" aria-hidden>
              {' '}
              {t`Reading…`}
            </span>
          )}
        </p>
      </div>
      <div className="row">
        <IconButton
          icon={ChevronsLeft}
          label={t`First step`}
          aria-disabled={isFirst}
          onClick={() => change({ piece: 0, index: 0 })}
        />
        <button type="button" className="button" aria-disabled={isFirst} onClick={() => move(-1)}>
          <ChevronLeft aria-hidden /> {t`Back`}
        </button>
        <button type="button" className="button primary" autoFocus aria-disabled={isLast} onClick={() => move(1)}>
          {t`Forward`} <ChevronRight aria-hidden />
        </button>
        <IconButton
          icon={ChevronsRight}
          label={t`Last step`}
          aria-disabled={isLast}
          onClick={() => change({ piece: isLastPiece ? piece : pieceCount - 1, index: LAST })}
        />
        {stepCount !== undefined && (
          <input
            type="range"
            aria-label={t`Step`}
            max={stepCount - 1}
            value={index}
            onChange={({ target }) => change({ index: target.valueAsNumber })}
          />
        )}
        <span className="muted small">{stepNumber(step)}</span>
      </div>
      {!split.codec && split.fileSize > 0 && <StepPicture step={step} />}
      <Output step={step} />
    </div>
  )
}

/** One task's read, forwards and back, from the split that was selected. */
export function ReadStepper({ split, onClose }: { split: number; onClose(): void }): ReactNode {
  const opening = useQuery('bytes.pieceOf', split).answer
  return (
    <Dialog title={t`Step through the read`} wide onClose={onClose}>
      {opening && <Steps opening={opening} />}
    </Dialog>
  )
}

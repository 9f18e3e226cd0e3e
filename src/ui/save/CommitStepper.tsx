import { plural, t } from '@lingui/core/macro'
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, File, Folder } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Algorithm } from '../../core/output/committer'
import type { Frame, TreeRow } from '../../core/output/frame'
import { formatCount } from '../../core/model/sizes'
import { IconButton } from '../shared/IconButton'
import { visible } from '../shared/text'
import { actorOf, reasonFor, summaryOf } from './words'

interface StepperProps<Content> {
  frame: Frame<Content>
  /** The step asked for, which the frame may still be catching up with. */
  done: number
  algorithm: Algorithm
  /** Describes a later event that changed no file. It is shown in place of the step's own reason. */
  laterEvent?: string
  folderName: string
  describe(content: Content, name: string): string
  onStep(done: number): void
  /** What a reader of the folder would get at this step. */
  children: ReactNode
}

function Entry<Content>({
  row,
  describe,
}: { row: TreeRow<Content> } & Pick<StepperProps<Content>, 'describe'>): ReactNode {
  const style = { paddingLeft: `${row.depth + 1.3}em` }
  if (row.kind === 'omitted') {
    const { count } = row
    return (
      <li className="muted" style={style}>
        {plural(count, { one: '… # more', other: '… # more' })}
      </li>
    )
  }
  const Icon = row.kind === 'folder' ? Folder : File
  return (
    <li className={/^[_.]/.test(row.path) ? 'muted' : ''} style={style} aria-current={row.isChanged} title={row.path}>
      <Icon aria-hidden />
      <span className="clip">{row.kind === 'folder' ? `${row.name.replace(/_\d+_\d+_m_/, '_…')}/` : row.name}</span>
      {row.file !== undefined && <span className="commit-aside">{describe(row.file, row.name)}</span>}
    </li>
  )
}

/** The operations of a job beside the folder that they change. */
export function CommitStepper<Content>(props: StepperProps<Content>): ReactNode {
  const { frame, done, algorithm, laterEvent, folderName, describe, onStep, children } = props
  const { steps, firstStep, total, tree } = frame
  const step = steps[frame.done - 1 - firstStep] as (typeof steps)[number] | undefined
  const operation = laterEvent ? undefined : step?.operation
  const [stepNumber, stepCount] = [formatCount(done), formatCount(total)]
  const position = t`Step ${stepNumber} of ${stepCount}`
  // Not `disabled`, which would drop the focus at either end.
  const goTo = (to: number) => {
    const within = Math.max(0, Math.min(total, to))
    return { 'aria-disabled': within === done, onClick: () => onStep(within) }
  }

  return (
    <div className="stepper stack">
      <div className="row">
        <IconButton icon={ChevronsLeft} label={t`First step`} {...goTo(0)} />
        <IconButton icon={ChevronLeft} label={t`Previous step`} {...goTo(done - 1)} />
        <IconButton icon={ChevronRight} label={t`Next step`} {...goTo(done + 1)} />
        <IconButton icon={ChevronsRight} label={t`Last step`} {...goTo(total)} />
        <input
          type="range"
          aria-label={t`Step`}
          aria-valuetext={position}
          max={total}
          value={done}
          onChange={({ target }) => onStep(target.valueAsNumber)}
        />
        <span className="step-position small muted">{position}</span>
      </div>
      <div className="step-reason" aria-live="polite">
        <p>{laterEvent ?? reasonFor(step, algorithm)}</p>
        <p>{children}</p>
      </div>
      <div className="commit-columns">
        <ol className="commit-list" aria-label={t`Operations`} start={firstStep + 1}>
          {steps.map((each, nth) => {
            const number = firstStep + nth + 1
            return (
              <li key={number} className={number > frame.done ? 'muted' : ''} aria-current={number === frame.done}>
                <button type="button" onClick={() => onStep(number)}>
                  <span className="muted">{number}</span>
                  <span className="clip">{summaryOf(each.operation)}</span>
                  <span className="commit-aside">{actorOf(each)}</span>
                </button>
              </li>
            )
          })}
        </ol>
        <ul className="commit-list" aria-label={t`Output folder`}>
          <li>
            <Folder aria-hidden />
            <span className="clip">{visible(folderName)}/</span>
            {tree.length === 0 && (
              <span className="commit-aside">{frame.done === 0 ? t`not created yet` : t`empty`}</span>
            )}
          </li>
          {tree.map((row, index) => (
            <Entry key={index} row={row} describe={describe} />
          ))}
        </ul>
      </div>
      {operation && (
        <div className="formula">
          <div>
            {operation.op} {operation.path}
          </div>
          {operation.op === 'rename' && <div>→ {operation.to}</div>}
        </div>
      )}
    </div>
  )
}

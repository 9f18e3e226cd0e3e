import { t } from '@lingui/core/macro'
import { X } from 'lucide-react'
import { useRef, useState, type ReactNode } from 'react'
import { MAX_STEPS, type Step } from '../../core/model/scenario'
import type { ColumnChoices } from '../../core/output/write/summary'
import { traitsOf } from '../../core/readers/traits'
import { useScenario } from '../../state/scenario/scenario'
import { asCode } from '../../wording/as-code'
import { IconButton } from '../shared/IconButton'
import { stepText } from './call-text'
import { ColumnsBox, CountBox } from './CallBoxes'
import type { Planned } from './flow'
import { changeSteps } from './output-call'

interface StepsEditorProps {
  /** Absent while it is not known for the present steps. */
  planned?: Planned
  /** The partitions after the last step, from which a new step takes its first count. */
  partitionCount: number
  choices?: ColumnChoices
}

export function StepsEditor({ planned, partitionCount, choices }: StepsEditorProps): ReactNode {
  const { steps = [], read } = useScenario(({ setup }) => setup)
  const [added, setAdded] = useState<number>()
  const firstButton = useRef<HTMLButtonElement>(null)
  const replace = (nth: number, step: Step): void => changeSteps((all) => all.with(nth, step), `step ${nth}`)

  function add(step: Step): void {
    setAdded(steps.length)
    changeSteps((all) => [...all, step])
  }

  function remove(nth: number): void {
    setAdded(undefined)
    changeSteps((all) => all.toSpliced(nth, 1))
    requestAnimationFrame(() => firstButton.current?.focus())
  }

  return (
    <>
      {steps.map((step, nth) => {
        const [number, call] = [nth + 1, stepText(step)]
        const columns = step.op === 'repartition' ? step.columns : undefined
        return (
          <div key={nth} className="call-line">
            {asCode(`.${step.op}(`)}
            <CountBox
              label={t`Partitions of step ${number}`}
              count={step.count}
              min={0}
              isOptional={!!columns}
              placeholder={columns && t`auto`}
              autoFocus={nth === added}
              onCount={(count) => replace(nth, { ...step, count } as Step)}
            />
            {step.op === 'repartition' && traitsOf(read).isDataFrame && (
              <>
                {', '}
                <ColumnsBox
                  label={t`Columns of step ${number}`}
                  columns={columns}
                  choices={choices}
                  onColumns={(names) =>
                    replace(nth, { ...step, columns: names, count: step.count ?? (names ? undefined : partitionCount) })
                  }
                />
              </>
            )}
            )
            <IconButton icon={X} label={t`Remove ${call}`} quiet onClick={() => remove(nth)} />
            {planned?.flow.stages.every((stage) => stage.step !== nth) && (
              <span className="call-aside">{t`Spark’s optimizer drops this step.`}</span>
            )}
          </div>
        )
      })}
      <div className="call-line">
        <button
          ref={firstButton}
          type="button"
          className="link"
          disabled={steps.length >= MAX_STEPS}
          title={t`Join partitions without a shuffle`}
          onClick={() => add({ op: 'coalesce', count: Math.ceil(partitionCount / 2) })}
        >
          {asCode('+ coalesce')}
        </button>
        <button
          type="button"
          className="link"
          disabled={steps.length >= MAX_STEPS}
          title={t`Shuffle the rows into new partitions`}
          onClick={() => add({ op: 'repartition', count: partitionCount })}
        >
          {asCode('+ repartition')}
        </button>
      </div>
    </>
  )
}

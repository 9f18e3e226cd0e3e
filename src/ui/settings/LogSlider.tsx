import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { useId, useState, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react'
import { MAX_INT } from '../../core/model/settings/parsers'
import { formatCount, formatExactSize, parseCount, parseSize } from '../../core/model/sizes'
import { inputName, useResults } from '../../state/queries/results'
import { updateSetup } from '../../state/scenario/scenario'
import { useView } from '../../state/view/view'
import { Later } from '../shared/Later'
import { lazyPart } from '../shared/lazy-part'
import { ValueBox } from '../shared/ValueBox'
import { positionOf, stepFrom, valueAt } from '../sliders/log-scale'
import type { SliderSpec } from '../sliders/slider-spec'

const SliderChart = lazyPart(() => import('./SliderChart'), 'SliderChart')

const KEY_STEPS: Record<string, 1 | -1> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }

export function LogSlider({ spec }: { spec: SliderSpec }): ReactNode {
  const { name, unit, value = 1, min = 1 } = spec
  const id = useId()
  const input = useResults((results) => inputName(results.lastOverview))
  const isSpotlit = useView((view) => view.spotlight === name)
  // The range grows to hold a larger value but does not shrink with it, which would move the track during a drag.
  const [range, setRange] = useState({ asked: spec.max, max: spec.max })
  const needed = spec.text === undefined && value > spec.max ? 2 ** Math.ceil(Math.log2(value)) : spec.max
  if (range.asked !== spec.max || needed > range.max) setRange({ asked: spec.max, max: needed })
  const { max } = range
  const set = (to: number): void =>
    updateSetup((setup) => spec.apply(setup, Math.min(to, unit === 'count' ? MAX_INT : to)), name)
  const shown = spec.text ?? (unit === 'bytes' ? formatExactSize(value) : formatCount(value))
  const position = Math.min(positionOf(value), positionOf(max))

  function onKeyDown(event: KeyboardEvent): void {
    const from = Math.min(value, max)
    if (event.key === 'PageUp') set(Math.min(max, Math.max(1, 2 * from)))
    else if (event.key === 'PageDown') set(Math.max(1, Math.round(from / 2)))
    else if (event.key in KEY_STEPS) set(stepFrom(from, KEY_STEPS[event.key], unit, max))
    else return
    event.preventDefault()
  }

  return (
    <div className={`slider ${isSpotlit ? 'spotlit' : ''}`}>
      <label className="slider-name" htmlFor={id}>
        {spec.decides ? <mark>{name}</mark> : name}
      </label>
      <ValueBox
        aria-label={name}
        shown={shown}
        parse={(text) => (unit === 'bytes' ? parseSize : parseCount)(text, min)}
        onValue={set}
      />
      <div className="slider-track">
        <Later isOptional>
          <SliderChart key={input} spec={spec} max={max} />
        </Later>
        <input
          id={id}
          type="range"
          min={0}
          max={positionOf(max)}
          value={position}
          aria-valuetext={shown}
          style={{ '--share': position / positionOf(max) } as CSSProperties}
          onChange={({ target }) => set(valueAt(target.valueAsNumber, unit))}
          onKeyDown={onKeyDown}
        />
      </div>
      <div className="slider-foot">
        <p className="slider-source muted" title={spec.source}>
          <bdi>{spec.source}</bdi>
        </p>
        {spec.decides && (
          <span className="badge marked" title={t`This setting decides the split size at present.`}>
            <Trans>decides</Trans>
          </span>
        )}
      </div>
      {spec.note && <p className="small muted">{spec.note}</p>}
    </div>
  )
}

import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { useId, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react'
import { MAX_INT } from '../../core/model/settings/parsers'
import { formatCount, formatExactSize, parseCount, parseSize } from '../../core/model/sizes'
import { inputName, useResults } from '../../state/queries/results'
import { holdGesture, updateSetup } from '../../state/scenario/scenario'
import { useView } from '../../state/view/view'
import { Later } from '../shared/Later'
import { lazyPart } from '../shared/lazy-part'
import { ValueBox } from '../shared/ValueBox'
import { positionOf, stepFrom, valueAt } from '../sliders/log-scale'
import type { SliderSpec } from '../sliders/slider-spec'

const SliderChart = lazyPart(() => import('./SliderChart'), 'SliderChart')

const KEY_DIRECTIONS: Record<string, 1 | -1> = {
  ArrowRight: 1,
  ArrowUp: 1,
  PageUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageDown: -1,
}

function startDrag(): void {
  const release = holdGesture()
  const drag = new AbortController()
  function end(): void {
    drag.abort()
    release()
  }
  for (const type of ['pointerup', 'pointercancel', 'blur']) addEventListener(type, end, { signal: drag.signal })
}

export function LogSlider({ spec }: { spec: SliderSpec }): ReactNode {
  const { name, unit, value = 1, min = 1, from = 1, max } = spec
  const id = useId()
  const input = useResults((results) => inputName(results.lastOverview))
  const isSpotlit = useView((view) => view.spotlight === name)
  const set = (to: number): void =>
    updateSetup((setup) => spec.apply(setup, Math.min(to, unit === 'count' ? MAX_INT : to)), name)
  const shown = spec.text ?? (unit === 'bytes' ? formatExactSize(value) : formatCount(value))
  // The track never changes with the value. One beyond either end leaves the thumb at that end.
  const [first, last] = [positionOf(from), positionOf(max)]
  const position = Math.max(first, Math.min(positionOf(value), last))

  function onKeyDown(event: KeyboardEvent): void {
    const direction = KEY_DIRECTIONS[event.key]
    if (!direction) return
    event.preventDefault()
    if (direction > 0 && value >= max) return
    const start = Math.min(value, max)
    if (event.key === 'PageUp' || event.key === 'PageDown')
      set(Math.min(max, Math.max(1, Math.round(start * 2 ** direction))))
    else set(stepFrom(start, direction, unit, max))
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
          <SliderChart key={input} spec={spec} />
        </Later>
        <input
          id={id}
          type="range"
          min={first}
          max={last}
          value={position}
          aria-valuetext={shown}
          style={{ '--share': (position - first) / (last - first) } as CSSProperties}
          onChange={({ target }) => set(valueAt(target.valueAsNumber, unit))}
          onKeyDown={onKeyDown}
          onPointerDown={startDrag}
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

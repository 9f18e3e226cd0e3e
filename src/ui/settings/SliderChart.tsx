import { curveStep, line, range } from 'd3'
import { useMemo, type ReactNode } from 'react'
import type { Setup } from '../../core/model/scenario'
import { formatCount } from '../../core/model/sizes'
import { useResults } from '../../state/queries/results'
import { useScenario } from '../../state/scenario/scenario'
import { useKeyedQuery } from '../../state/queries/use-query'
import { positionOf, valueAt } from '../sliders/log-scale'
import type { SliderSpec } from '../sliders/slider-spec'
import './slider-chart.css'

/** Every position is planned while that stays within this many files in all; past it, fewer are. */
const MOST_FILES_PLANNED = 4_000_000
const LEAST_SAMPLES = 16

function outline(counts: number[]): string {
  const most = Math.log1p(Math.max(1, ...counts))
  const steps = counts.map((count, nth): [number, number] => [
    nth / (counts.length - 1),
    1 - (0.56 * Math.log1p(count)) / most,
  ])
  return line().curve(curveStep)([[0, 1], ...steps, [1, 1]])!
}

/** The partition count over the slider's whole range, on a log scale, so that its steps show before they are reached. */
export function SliderChart({ spec, most }: { spec: SliderSpec; most: number }): ReactNode {
  // The same wherever this slider stands, so that moving it does not plan its own chart again.
  const otherSettings = useScenario((scenario) => JSON.stringify(spec.apply(scenario.setup, 1)))
  const fileCount = useResults((results) => results.overview?.fileCount)

  function setups(): Setup[] {
    const last = positionOf(most)
    const gaps = Math.min(last, Math.max(LEAST_SAMPLES, Math.floor(MOST_FILES_PLANNED / (1000 + fileCount!))))
    const { setup } = useScenario.getState()
    return range(gaps + 1).map((nth) => spec.apply(setup, valueAt(Math.round((nth * last) / gaps), spec.unit)))
  }
  const key = fileCount === undefined ? undefined : [otherSettings, fileCount, most].join()
  const { answer, isCurrent } = useKeyedQuery('advice.counts', key, setups, { follows: 'files', priority: 'idle' })
  const counts = useMemo(() => answer?.map((count) => count ?? 0), [answer])

  const path = useMemo(() => counts && outline(counts), [counts])
  if (!counts || !fileCount) return null
  return (
    <div className="slider-chart" data-freshness={isCurrent ? 'current' : 'overdue'} aria-hidden>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none">
        <path d={path} />
      </svg>
      <span>
        {formatCount(counts[0])} partition{counts[0] === 1 ? '' : 's'}
      </span>
      <span>{formatCount(counts.at(-1)!)}</span>
    </div>
  )
}

import { plural, t } from '@lingui/core/macro'
import { curveStep, line, range } from 'd3'
import { useMemo, type ReactNode } from 'react'
import type { Setup } from '../../core/model/scenario'
import { useResults } from '../../state/queries/results'
import { useScenario } from '../../state/scenario/scenario'
import { useKeyedQuery } from '../../state/queries/use-query'
import { shortCount } from '../shared/short-count'
import { positionOf, valueAt } from '../sliders/log-scale'
import type { SliderSpec } from '../sliders/slider-spec'
import './slider-chart.css'

/** Each position of the slider is planned, unless that means planning more files than this in all. Then it is sampled. */
const MAX_FILES_PLANNED = 4_000_000
const MIN_SAMPLES = 16

function outline(counts: number[]): string {
  const highest = Math.log1p(Math.max(1, ...counts))
  const steps = counts.map((count, nth): [number, number] => [
    nth / (counts.length - 1),
    1 - (0.56 * Math.log1p(count)) / highest,
  ])
  return line().curve(curveStep)([[0, 1], ...steps, [1, 1]])!
}

function partitionWords(count: number): string {
  if (count < 1e6) return plural(count, { one: '# partition', other: '# partitions' })
  const rounded = shortCount(count, 'long')
  return t`${rounded} partitions`
}

/** The partition count over the slider's whole range, on a log scale, so that its steps show before they are reached. */
export function SliderChart({ spec }: { spec: SliderSpec }): ReactNode {
  const { from = 1, max } = spec
  // The same wherever this slider stands, so that moving it does not plan its own chart again.
  const otherSettings = useScenario((scenario) => JSON.stringify(spec.apply(scenario.setup, 1)))
  const fileCount = useResults((results) => results.overview?.fileCount)

  function setups(): Setup[] {
    const first = positionOf(from)
    const span = positionOf(max) - first
    const gaps = Math.min(span, Math.max(MIN_SAMPLES, Math.floor(MAX_FILES_PLANNED / (1000 + fileCount!))))
    const { setup } = useScenario.getState()
    return range(gaps + 1).map((nth) => spec.apply(setup, valueAt(first + Math.round((nth * span) / gaps), spec.unit)))
  }
  const key = fileCount === undefined ? undefined : [otherSettings, fileCount, from, max].join()
  const { answer, isCurrent } = useKeyedQuery('advice.counts', key, setups, { follows: 'files', priority: 'idle' })
  const counts = useMemo(() => answer?.map((count) => count ?? 0), [answer])

  const path = useMemo(() => counts && outline(counts), [counts])
  if (!counts || !fileCount) return null
  return (
    <div className="slider-chart" data-freshness={isCurrent ? 'current' : 'overdue'} aria-hidden>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none">
        <path d={path} />
      </svg>
      <span>{typeof answer![0] === 'number' ? partitionWords(counts[0]) : t`fails`}</span>
      <span>{typeof answer!.at(-1) === 'number' ? shortCount(counts.at(-1)!, 'long') : t`fails`}</span>
    </div>
  )
}

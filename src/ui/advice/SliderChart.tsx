import { curveStep, line, range } from 'd3'
import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react'
import { formatCount } from '../../core/sizes'
import { ask } from '../../state/ask'
import { isReading, useResults } from '../../state/results'
import { useScenario } from '../../state/scenario'
import { positionOf, valueAt } from '../settings/log-scale'
import type { SliderSpec } from '../settings/slider-spec'
import './slider-chart.css'

const CALM_MS = 200
/** A short count goes first. */
const WHILE_COUNTING_MS = 2000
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
  const [counts, setCounts] = useState<number[]>()
  const filesRevision = useScenario((scenario) => scenario.filesRevision)
  // The same wherever this slider stands, so that moving it does not plan its own chart again.
  const otherSettings = useScenario((scenario) => JSON.stringify(spec.apply(scenario.setup, 1)))
  const fileCount = useResults((results) => results.overview?.fileCount)

  const plan = useEffectEvent(async (signal: AbortSignal) => {
    const last = positionOf(most)
    const gaps = Math.min(last, Math.max(LEAST_SAMPLES, Math.floor(MOST_FILES_PLANNED / (1000 + fileCount!))))
    const { setup } = useScenario.getState()
    const setups = range(gaps + 1).map((nth) => spec.apply(setup, valueAt(Math.round((nth * last) / gaps), spec.unit)))
    const outcome = await ask('advice.counts', setups, { signal })
    if (!signal.aborted) setCounts(outcome.kind === 'answered' ? outcome.answer.map((count) => count ?? 0) : undefined)
  })
  useEffect(() => {
    if (fileCount === undefined) return
    const controller = new AbortController()
    let waitedMs = 0
    const timer = setInterval(() => {
      if ((waitedMs += CALM_MS) < WHILE_COUNTING_MS && isReading(useResults.getState())) return
      clearInterval(timer)
      void plan(controller.signal)
    }, CALM_MS)
    return () => {
      clearInterval(timer)
      controller.abort()
    }
  }, [otherSettings, filesRevision, fileCount, most])

  const path = useMemo(() => counts && outline(counts), [counts])
  if (!counts || !fileCount) return null
  return (
    <div className="slider-chart" aria-hidden>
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

import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { ChevronLeft, ChevronRight } from 'lucide-react'
import { useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react'
import { formatCount, parseCount } from '../../core/model/sizes'
import { showSplit } from '../../state/view/places'
import { useQuery } from '../../state/queries/use-query'
import { useView } from '../../state/view/view'
import type { WavePage } from '../../worker/queries/tasks'
import { SceneCanvas } from '../scene/SceneCanvas'
import { Card } from '../shared/Card'
import { IconButton } from '../shared/IconButton'
import { pointerIn } from '../scene/pointer'
import { Problem } from '../shared/Problem'
import { Progress } from '../shared/Progress'
import { RowScroller } from '../shared/RowScroller'
import { useFirstRow } from '../shared/use-first-row'
import { useWidth } from '../shared/use-width'
import { ValueBox } from '../shared/ValueBox'
import { StepWords } from './StepWords'
import { AXIS_PX, LANE_PX, barsOf, taskAt, wavesScene } from './waves-scene'
import { SelectedTask, WaveSummary, WaveTotals } from './WaveWords'

const MAX_LANES = 12
const SCROLL_BAR_PX = 16

function Pager({ page, onWave }: { page: WavePage; onWave(wave: number): void }): ReactNode {
  const { firstWave, endWave, waveCount } = page
  const lastWave = formatCount(endWave)
  return (
    <>
      <label className="row small muted wave-number">
        <Trans>
          From wave
          <ValueBox
            aria-label={t`From wave`}
            inputMode="numeric"
            size={formatCount(waveCount).length}
            shown={formatCount(firstWave + 1)}
            parse={(text) => parseCount(text, 1, waveCount)}
            onValue={(wave) => onWave(wave - 1)}
          />
          to {lastWave}
        </Trans>
      </label>
      <IconButton
        icon={ChevronLeft}
        label={t`Earlier waves`}
        disabled={firstWave === 0}
        onClick={() => onWave(firstWave - 1)}
      />
      <IconButton
        icon={ChevronRight}
        label={t`Later waves`}
        disabled={endWave === waveCount}
        onClick={() => onWave(endWave)}
      />
    </>
  )
}

function Chart({ page, widthPx }: { page: WavePage; widthPx: number }): ReactNode {
  const coreCount = page.coreHosts.length
  const count = Math.min(coreCount, MAX_LANES)
  const core = page.selected?.core
  const [firstCore, setFirst] = useFirstRow(core, { rowCount: coreCount, shownCount: count, above: 1 })
  const lanes = { firstCore, count, widthPx: widthPx - (coreCount > count ? SCROLL_BAR_PX : 0) }
  const bars = barsOf(page, lanes)

  function onKeyDown(event: KeyboardEvent): void {
    const side = ['ArrowLeft', 'ArrowRight'].indexOf(event.key)
    if (side < 0) return
    event.preventDefault()
    void showSplit(page.neighbours[side])
  }

  function onClick(event: MouseEvent): void {
    const { xPx, yPx } = pointerIn(event)
    const task = taskAt(bars, xPx, yPx)
    if (task) void showSplit(task.split)
  }

  return (
    <div onKeyDown={onKeyDown}>
      <RowScroller
        label={t`Tasks on each core. The left and right arrows select a partition.`}
        rowCount={coreCount}
        shownCount={count}
        rowPx={LANE_PX}
        headPx={AXIS_PX}
        first={firstCore}
        onScroll={setFirst}
      >
        <div className="wave-chart" onClick={onClick}>
          <SceneCanvas scene={wavesScene(page, lanes, bars)} />
        </div>
      </RowScroller>
    </div>
  )
}

export function WavesCard(): ReactNode {
  const split = useView((view) => view.split)
  const [ref, widthPx] = useWidth()
  // Paging holds until another split is selected.
  const [paged, setPaged] = useState<{ wave: number; split: number }>()
  if (paged && paged.split !== split) setPaged(undefined)
  const args = { split, wave: paged?.wave, count: widthPx > 600 ? 10 : 5 }
  const { answer: page, failure } = useQuery('tasks.waves', widthPx > 0 ? args : undefined)
  const isPaged = page && page.endWave - page.firstWave < page.waveCount
  return (
    <Card
      title={t`Waves`}
      note={t`a model, in which a task’s time is in proportion to its bytes`}
      actions={isPaged && <Pager page={page} onWave={(wave) => setPaged({ wave, split })} />}
    >
      <div ref={ref} className="stack">
        {failure && <Problem failure={failure} />}
        {!page && !failure && <Progress label={t`Laying out the tasks`} />}
        {page && (
          <>
            <WaveSummary page={page} />
            <StepWords page={page} />
            <Chart page={page} widthPx={widthPx} />
            <WaveTotals page={page} />
            <SelectedTask page={page} />
          </>
        )}
      </div>
    </Card>
  )
}

import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { ChevronDown, ChevronUp } from 'lucide-react'
import { useState, type KeyboardEvent, type ReactNode } from 'react'
import { useQuery } from '../../state/queries/use-query'
import { useScenario } from '../../state/scenario/scenario'
import { showSplit } from '../../state/view/places'
import { showTab, useView, type Tab } from '../../state/view/view'
import type { CallFacts } from '../../worker/queries/calls'
import { DEFAULT_OUTPUT, usesWriter } from '../save/output-call'
import { IconButton } from '../shared/IconButton'
import { Problem } from '../shared/Problem'
import { Progress } from '../shared/Progress'
import './calls.css'
import { CallTree } from './CallTree'
import { sourcesIn } from '../readers/chain/classes'
import { entryOf, rowsOf } from './job'
import { StepDetails } from './StepDetails'

/** The step whose picture the user went to see, so that the foot of that tab leads back to it. */
let left: { tab: Tab; id: string } | undefined
const remember = (place: typeof left): void => void (left = place)

function Steps({ facts, onClose }: { facts: CallFacts; onClose(): void }): ReactNode {
  const tab = useView((view) => view.tab)
  const [id, setId] = useState(left?.tab === tab ? left.id : undefined)
  const rows = rowsOf(facts)
  const current = rows.find((row) => row.id === id) ?? entryOf(rows, tab)
  const index = rows.indexOf(current)
  const [number, count] = [index + 1, rows.length]
  const goTo = (to: number): void => setId(rows[Math.max(0, Math.min(to, count - 1))].id)

  function close(): void {
    remember(undefined)
    onClose()
  }

  function showPicture(): void {
    remember({ tab: current.tab, id: current.id })
    if (facts.split) void showSplit(facts.split.index)
    showTab(current.tab)
    onClose()
    requestAnimationFrame(() => {
      document.querySelector<HTMLElement>('[role=tabpanel]')?.focus({ preventScroll: true })
      document.querySelector('[role=tablist]')?.scrollIntoView({ block: 'nearest' })
    })
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return
    const caller = rows.findLastIndex(({ depth }, at) => at < index && depth < current.depth)
    const targets: Record<string, number | undefined> = {
      ArrowDown: index + 1,
      ArrowUp: index - 1,
      ArrowRight: index + 1 + current.descendantCount,
      ArrowLeft: caller < 0 ? index : caller,
      Home: 0,
      End: count - 1,
    }
    const target = targets[event.key]
    if (target !== undefined) goTo(target)
    else if (event.key === 'Escape') close()
    else return
    event.preventDefault()
  }

  return (
    <section className="card call-page" aria-label={t`Follow the call`} onKeyDown={onKeyDown}>
      <div className="card-head">
        {' '}
        <h2>
          <Trans>Follow the call</Trans>
        </h2>
      </div>
      <p className="muted">
        <Trans>These are the main calls that Spark makes for your job, with the values of the selected split.</Trans>{' '}
        <span className="call-keys">
          <Trans>
            The down and up arrow keys step, the right arrow steps over a call, and the left arrow goes to its caller.
          </Trans>
        </span>
      </p>
      <CallTree rows={rows} current={current} onChoose={(row) => setId(row.id)}>
        <StepDetails row={current} source={sourcesIn(facts.release).get(current.call)!} onPicture={showPicture} />
      </CallTree>
      {rows.some(({ failure }) => failure) && (
        <p className="muted">
          <Trans>The calls stop here, at the step that fails.</Trans>
        </p>
      )}
      <div className="call-stepper">
        <button type="button" className="button" onClick={close}>
          <Trans>Back to the tab</Trans>
        </button>
        <span className="muted" role="status">
          <Trans>
            Step {number} of {count}
          </Trans>
        </span>
        <IconButton
          icon={ChevronUp}
          label={t`Previous step`}
          aria-disabled={index === 0}
          onClick={() => goTo(index - 1)}
        />
        <IconButton
          icon={ChevronDown}
          label={t`Next step`}
          aria-disabled={number === count}
          onClick={() => goTo(index + 1)}
        />
      </div>
    </section>
  )
}

export function CallPage({ onClose }: { onClose(): void }): ReactNode {
  const setup = useScenario((scenario) => scenario.setup)
  const split = useView((view) => view.split)
  const isWrite = usesWriter(setup)
  const { path } = (isWrite ? setup.write : setup.save) ?? DEFAULT_OUTPUT
  const { answer, failure } = useQuery('calls.facts', { split, isWrite, path })
  if (failure) {
    return (
      <Problem failure={failure}>
        <button type="button" className="link" onClick={onClose}>
          <Trans>Back to the tab</Trans>
        </button>
      </Problem>
    )
  }
  return answer ? <Steps facts={answer} onClose={onClose} /> : <Progress label={t`Following the call`} />
}

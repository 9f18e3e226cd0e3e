import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { ChevronLeft, ChevronRight } from 'lucide-react'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import type { DamageExample } from '../../core/formats/text/content/damage-check'
import type { Finding as FindingData } from '../../core/model/finding'
import type { Setup } from '../../core/model/scenario'
import { Conf } from '../../core/model/settings/conf'
import { MAX_LINE_LENGTH } from '../../core/model/settings/rows/reading'
import { formatCount } from '../../core/model/sizes'
import { useQuery } from '../../state/queries/use-query'
import { setSetting } from '../../state/scenario/scenario'
import { followSpot, showRecords } from '../../state/view/bytes-view'
import type { DamageCheck } from '../../worker/bytes/damaged-records'
import { FailureText } from '../shared/FailureText'
import { Finding, type FindingAction } from '../shared/Finding'
import { showBytes } from './actions'
import { Quotes } from './Quotes'
import { styledSentences } from './styled-sentences'

function Pager({ nth, count, onMove }: { nth: number; count: number; onMove(to: number): void }): ReactNode {
  const [number, total] = [formatCount(nth + 1), formatCount(count)]
  const [isFirst, isLast] = [nth === 0, nth >= count - 1]
  return (
    <div className="damage-pager row">
      <button type="button" className="button" aria-disabled={isFirst} onClick={() => isFirst || onMove(nth - 1)}>
        <ChevronLeft aria-hidden /> <Trans>Previous</Trans>
      </button>
      <button type="button" className="button" aria-disabled={isLast} onClick={() => isLast || onMove(nth + 1)}>
        <Trans>Next</Trans> <ChevronRight aria-hidden />
      </button>
      <span className="muted">
        <Trans>
          {number} of {total}
        </Trans>
      </span>
    </div>
  )
}

function openPartitions({ owners }: DamageExample): FindingAction[] {
  return owners
    .filter(({ partition }, at) => partition !== owners[at - 1]?.partition)
    .map((owner) => {
      const partition = formatCount(owner.partition)
      return { label: t`Open partition ${partition}`, run: () => showRecords(owner) }
    })
}

interface DamagedRecordsProps {
  finding: FindingData<'damagedRecords'>
  check?: DamageCheck
  setup: Setup
}

/** The records that have one kind of damage, one at a time. */
export function DamagedRecords({ finding, check, setup }: DamagedRecordsProps): ReactNode {
  const { kind, count, remedy } = finding.values
  const listId = check?.listId ?? 0
  const [chosen, setChosen] = useState<{ listId: number; nth: number }>()
  const nth = chosen?.listId === listId ? chosen.nth : undefined
  const { answer, failure } = useQuery('findings.damagedRecord', nth === undefined ? undefined : { listId, kind, nth })
  const quoted = (answer?.listId === listId && nth !== 0 && answer) || check?.firsts[kind]
  const example = quoted ?? finding.values.example

  // The other views follow a press of Next or Previous, but not a change of the scenario.
  const followed = useRef(chosen)
  useEffect(() => {
    if (example.nth !== nth || followed.current === chosen) return
    followed.current = chosen
    followSpot(example, example.isCompressed, example.owners.at(-1)?.split)
  })

  const canRemoveMax = remedy === 'removeMaxLineLength' && new Conf(setup).text(MAX_LINE_LENGTH) !== undefined
  const actions = [
    showBytes(example),
    ...openPartitions(example),
    canRemoveMax && { label: t`Remove the maximum`, run: () => setSetting(MAX_LINE_LENGTH, undefined) },
  ]
  const [title, aboutExample, ...rest] = styledSentences({ ...finding, values: { ...finding.values, example } })
  return (
    <Finding tone={finding.severity} title={title} actions={actions}>
      {count > 1 && <Pager nth={nth ?? 0} count={count} onMove={(to) => setChosen({ listId, nth: to })} />}
      {failure && <FailureText failure={failure} />}
      <div className="damage-example" aria-live="polite" aria-busy={example.nth !== (nth ?? 0)}>
        {aboutExample}
        {quoted && <Quotes example={quoted} />}
      </div>
      {rest}
    </Finding>
  )
}

import { t } from '@lingui/core/macro'
import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import type { Assumption } from '../../core/explain/assumptions/assumptions'
import { RELEASES, type Release } from '../../core/model/scenario'
import { releaseOf } from '../../core/model/settings/conf'
import { useFreshness } from '../../state/queries/freshness'
import { useQuery } from '../../state/queries/use-query'
import { updateSetup, useScenario } from '../../state/scenario/scenario'
import { asCode } from '../../wording/as-code'
import { assumptionLabel, assumptionReach, assumptionText } from '../../wording/assumptions'
import { visible } from '../shared/text'
import './assumptions.css'
import { Editor } from './Editor'

const idOf = ({ code, values }: Assumption): string => (code === 'blockSize' ? values.key : code)

function Standing({ isAssumed, reach }: { isAssumed: boolean; reach?: string }): ReactNode {
  const word = isAssumed ? t`assumed` : t`given`
  return (
    <span className="standing" data-has-reach={!!reach}>
      {reach ? t`assumed; ${reach}` : word}
    </span>
  )
}

/** It follows the setup and not the worker's answer, so that it can be changed even while there is no plan. */
function ReleaseItem(): ReactNode {
  const spark = useScenario(({ setup }) => setup.spark)
  return (
    <li>
      <select
        aria-label={t`Spark release`}
        value={releaseOf({ spark })}
        onChange={({ target }) => updateSetup((setup) => ({ ...setup, spark: target.value as Release }))}
      >
        {RELEASES.map((release) => (
          <option key={release} value={release}>
            {asCode(`Spark ${release}`)}
          </option>
        ))}
      </select>{' '}
      <Standing isAssumed={spark === undefined} />
    </li>
  )
}

/** What the count rests on besides the call. Each item opens its explanation and its editor below the line. */
export function Assumptions(): ReactNode {
  const items = useQuery('assumptions.list', null).answer?.filter(({ code }) => code !== 'release') ?? []
  const freshness = useFreshness()
  const panelId = useId()
  const opener = useRef<HTMLElement>(null)
  // The editor outlasts its item, which leaves the line when a half-typed value makes it irrelevant.
  const [opened, setOpened] = useState<Assumption>()
  const current = opened && items.find((item) => idOf(item) === idOf(opened))

  function close(): void {
    setOpened(undefined)
    opener.current?.focus()
  }

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === 'Escape' && opened) close()
  }

  return (
    <section aria-label={t`Assumptions`} onKeyDown={onKeyDown}>
      <ul className="assumptions" {...freshness}>
        {items.map((item) => (
          <li key={idOf(item)}>
            <button
              type="button"
              aria-expanded={item === current}
              aria-controls={item === current ? panelId : undefined}
              onClick={({ currentTarget }) => {
                opener.current = currentTarget
                setOpened(item === current ? undefined : item)
              }}
            >
              {assumptionLabel(item)}
            </button>{' '}
            <Standing isAssumed={item.isAssumed} reach={assumptionReach(item)} />
          </li>
        ))}
        <ReleaseItem />
      </ul>
      {opened && (
        <div id={panelId} className="assumption-panel">
          <p>{current ? visible(assumptionText(current)) : t`This does not bear on the present answer.`}</p>
          <div className="row">
            <Editor key={idOf(opened)} assumption={current ?? opened} />
            <button type="button" className="button quiet" onClick={close}>
              {t`Close`}
            </button>
          </div>
        </div>
      )}
    </section>
  )
}

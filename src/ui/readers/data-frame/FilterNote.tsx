import { plural, t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { formatCount } from '../../../core/model/sizes'
import { attributesOf } from '../../../state/queries/freshness'
import { useResults } from '../../../state/queries/results'
import { showTab } from '../../../state/view/view'
import { LinkButton } from '../../shared/LinkButton'
import { visible } from '../../shared/text'
import { pruningOf } from '../pruning'
import './filter.css'

/** Under the headline: what the filter leaves of the files. */
export function FilterNote(): ReactNode {
  const reasons = useResults((results) => results.overview?.reasons)
  const freshness = useResults((results) => results.freshness)
  const pruning = pruningOf(reasons)
  if (!pruning) return null
  const [kept, columns] = [formatCount(pruning.keptFileCount), visible(pruning.dataColumns.join(', '))]
  return (
    <p className="filter-note small" {...attributesOf(freshness)}>
      {columns && <span className="muted">{t`Rows are counted before the test on ${columns}.`} </span>}
      <LinkButton title={t`Show the pruned folders`} onClick={() => showTab('paths')}>
        {plural(pruning.listedFileCount, { one: `${kept} of # file`, other: `${kept} of # files` })}
      </LinkButton>
    </p>
  )
}

import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { useState, type ReactNode } from 'react'
import type { Group } from '../../core/explain/paths/tree'
import { formatCount } from '../../core/model/sizes'
import { useScenario } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import type { PathsOverview } from '../../worker/queries/paths'
import { Card } from '../shared/Card'
import { Problem } from '../shared/Problem'
import { RowScroller } from '../shared/RowScroller'
import { GROUPS } from './groups'
import { ListingControls } from './ListingControls'
import { TreeRowView } from './TreeRowView'

const ROWS = 12
const ROW_PX = 28

/** Where the user has gone in the tree. It starts anew with another path or group. */
interface Place {
  subject: string
  opened: Record<string, boolean>
  first?: number
}

function Tree({ only }: { only?: Group }): ReactNode {
  const subject = [only, useScenario((scenario) => scenario.setup.read.path)].join()
  const fresh: Place = { subject, opened: {} }
  const [place, setPlace] = useState(fresh)
  if (place.subject !== subject) setPlace(fresh)
  const { opened, first } = place
  const { answer: page, failure } = useQuery('paths.tree', { view: { opened, only }, first, count: ROWS })
  if (failure) return <Problem failure={failure} />
  if (!page)
    return (
      <p className="muted">
        <Trans>Listing…</Trans>
      </p>
    )
  if (page.rowCount === 0)
    return (
      <p className="muted">
        <Trans>There are no files yet.</Trans>
      </p>
    )
  const [firstRow, lastRow, rowCount] = [page.first + 1, page.first + ROWS, page.rowCount].map(formatCount)
  return (
    <>
      <RowScroller
        label={t`Entries`}
        rowCount={page.rowCount}
        shownCount={ROWS}
        rowPx={ROW_PX}
        headPx={ROW_PX}
        first={first ?? page.first}
        onScroll={(row) => setPlace({ ...place, first: row })}
      >
        <table className="table path-tree" aria-label={t`Files and folders`} aria-rowcount={page.rowCount + 1}>
          <thead>
            <tr aria-rowindex={1}>
              <th>
                <Trans>Name</Trans>
              </th>
              <th className="number tree-size">
                <Trans>Size</Trans>
              </th>
              <th className="tree-why">
                <Trans>What Spark does</Trans>
              </th>
              <th className="tree-read">
                <span className="visually-hidden">
                  <Trans>Read</Trans>
                </span>
              </th>
            </tr>
          </thead>
          <tbody>
            {page.rows.map((row, nth) => (
              <TreeRowView
                key={nth}
                row={row}
                index={page.first + nth}
                onToggle={() =>
                  setPlace({ subject, opened: { ...opened, [row.path]: !row.isOpen }, first: page.first })
                }
              />
            ))}
          </tbody>
        </table>
      </RowScroller>
      {page.rowCount > ROWS && (
        <p className="muted small tree-position">
          <Trans>
            Rows {firstRow}–{lastRow} of {rowCount}
          </Trans>
        </p>
      )}
    </>
  )
}

export function ListingCard({ paths: { groups, readsNothing } }: { paths: PathsOverview }): ReactNode {
  const [chosen, setChosen] = useState<Group>()
  const only = chosen && groups[chosen] ? chosen : undefined
  const chips = (Object.keys(GROUPS) as Group[]).map((group) => {
    const { Icon, label, hint } = GROUPS[group]
    const count = groups[group]
    return (
      count && (
        <button
          key={group}
          type="button"
          className={`button group-chip ${group}`}
          title={hint()}
          aria-pressed={group === only}
          onClick={() => setChosen(group === only ? undefined : group)}
        >
          <Icon aria-hidden />
          {label(count)}
        </button>
      )
    )
  })
  return (
    <Card
      title={t`Which files`}
      note={readsNothing && groups.kept && t`at present, not even the included files are read`}
      actions={chips}
    >
      <Tree only={only} />
      <ListingControls />
    </Card>
  )
}

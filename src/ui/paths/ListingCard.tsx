import { useState, type ReactNode } from 'react'
import type { Group } from '../../core/explain/paths/tree'
import { formatCount } from '../../core/model/sizes'
import { useScenario } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import type { PathsOverview } from '../../worker/queries/paths'
import { Card } from '../shared/Card'
import { Problem } from '../shared/Problem'
import { RowScroller } from '../shared/RowScroller'
import { ListingControls } from './ListingControls'
import { GROUP_ICONS, TreeRowView } from './TreeRowView'

const ROWS = 12
const ROW_PX = 28

/** Where the user has gone in the tree. It starts anew with another path or group. */
interface Place {
  subject: string
  opened: Record<string, boolean>
  first?: number
}

function Tree({ only }: { only?: Group }): ReactNode {
  const subject = `${only} ${useScenario((scenario) => scenario.setup.read.path)}`
  const fresh: Place = { subject, opened: {} }
  const [place, setPlace] = useState(fresh)
  if (place.subject !== subject) setPlace(fresh)
  const { opened, first } = place
  const { answer: page, failure } = useQuery('paths.tree', { view: { opened, only }, first, count: ROWS })
  if (failure) return <Problem failure={failure} />
  if (!page) return <p className="muted">Listing…</p>
  if (page.rowCount === 0) return <p className="muted">There are no files yet.</p>
  return (
    <>
      {' '}
      <RowScroller
        label="Entries"
        rowCount={page.rowCount}
        shownCount={ROWS}
        rowPx={ROW_PX}
        headPx={ROW_PX}
        first={first ?? page.first}
        onScroll={(row) => setPlace({ ...place, first: row })}
      >
        <table className="table path-tree" aria-label="Files and folders" aria-rowcount={page.rowCount + 1}>
          <thead>
            <tr aria-rowindex={1}>
              <th>Name</th>
              <th className="number tree-size">Size</th>
              <th className="tree-why">What Spark does</th>
              <th className="tree-read">
                <span className="visually-hidden">Read</span>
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
          Rows {formatCount(page.first + 1)}–{formatCount(page.first + ROWS)} of {formatCount(page.rowCount)}
        </p>
      )}
    </>
  )
}

export function ListingCard({ paths: { groups, readsNothing } }: { paths: PathsOverview }): ReactNode {
  const [chosen, setChosen] = useState<Group>()
  const only = chosen && groups[chosen] ? chosen : undefined
  const chips = (Object.keys(GROUP_ICONS) as Group[]).map((group) => {
    const Icon = GROUP_ICONS[group]
    const count = groups[group]
    return (
      count && (
        <button
          key={group}
          type="button"
          className={`button group-chip ${group}`}
          title={`Show only what is ${group}`}
          aria-pressed={group === only}
          onClick={() => setChosen(group === only ? undefined : group)}
        >
          <Icon aria-hidden />
          {formatCount(count)} {group}
        </button>
      )
    )
  })
  return (
    <Card
      title="Which files"
      note={readsNothing && groups.kept && 'as it stands, not even the kept ones are read'}
      actions={chips}
    >
      <Tree only={only} />
      <ListingControls />
    </Card>
  )
}

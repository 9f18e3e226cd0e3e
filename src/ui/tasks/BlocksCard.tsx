import { plural, t } from '@lingui/core/macro'
import { ChevronLeft, ChevronRight, Zap } from 'lucide-react'
import type { CSSProperties, ReactNode } from 'react'
import { nameOf } from '../../core/fs/path'
import { formatCount, formatSize } from '../../core/model/sizes'
import { showSplit } from '../../state/view/places'
import { useQuery } from '../../state/queries/use-query'
import { useView } from '../../state/view/view'
import type { BlockRow, Host, Placement } from '../../worker/queries/tasks'
import { Card } from '../shared/Card'
import { IconButton } from '../shared/IconButton'
import { Swatch } from '../shared/PartitionTag'
import { RowScroller } from '../shared/RowScroller'
import { visible } from '../shared/text'
import { useFirstRow } from '../shared/use-first-row'
import { useWidth } from '../shared/use-width'
import { markCached } from './cluster-setup'
import { Preference } from './Preference'

const ROWS = 6
const ROW_PX = 32
const CHARACTER_PX = 7.5
const SIZE_COLUMN_PX = 76

const gridOf = (hosts?: Host[]): CSSProperties | undefined =>
  hosts && { display: 'grid', gridTemplateColumns: `repeat(${hosts.length},minmax(0,1fr))` }

function Racks({ hosts }: { hosts: Host[] }): ReactNode {
  return (
    <div className="replicas" style={gridOf(hosts)}>
      {[...new Set(hosts.map(({ rack }) => rack))].map((rack) => (
        <span
          key={rack}
          className="rack clip"
          style={{ gridColumn: `span ${hosts.filter((host) => host.rack === rack).length}` }}
        >
          {visible(rack)}
        </span>
      ))}
    </div>
  )
}

const cacheLabel = (block: number, host: string): string => t`Cache block ${block} on ${host}`

/** With `columns`, each host has its own, so that the racks' pattern shows. */
function Replicas({ row, path, columns }: { row: BlockRow; path: string; columns?: Host[] }): ReactNode {
  const { block, replicas } = row
  const columnOf = (name: string): number => (columns?.findIndex(({ host }) => host === name) ?? -1) + 1
  if (replicas.length === 0) return <span className="muted">{t`no host`}</span>
  return (
    <div className="replicas" style={gridOf(columns)}>
      {replicas
        .toSorted((a, b) => columnOf(a.host) - columnOf(b.host))
        .map(({ host, rack, cached }) => (
          <button
            key={host}
            type="button"
            className="replica mono"
            style={{ gridColumn: columnOf(host) || undefined }}
            aria-label={cacheLabel(block, visible(host))}
            aria-pressed={!!cached}
            disabled={cached === 'fixed'}
            title={visible(`${rack}/${host}`)}
            onClick={() => markCached({ path, block, host }, !cached)}
          >
            {cached && <Zap aria-hidden />}
            {visible(host)}
          </button>
        ))}
    </div>
  )
}

function BlockButton({ row }: { row: BlockRow }): ReactNode {
  const [block, start, partition] = [row.block, row.start, row.partition].map(formatCount)
  return (
    <button
      type="button"
      className="row-number"
      aria-label={t`Select block ${block}, which starts in partition ${partition}`}
      title={t`Starts at byte ${start}, in partition ${partition}`}
      onClick={() => showSplit(row.split)}
    >
      <Swatch partition={row.partition} />
      {block}
    </button>
  )
}

function BlockTable({ placement }: { placement: Placement }): ReactNode {
  const { path, blockCount, hosts } = placement
  const split = useView((view) => view.split)
  const [ref, widthPx] = useWidth()
  const [first, setFirst] = useFirstRow(placement.first, {
    rowCount: blockCount,
    shownCount: ROWS,
    above: 1,
    key: `${placement.first} ${path}`,
  })
  const rows = useQuery('tasks.blocks', { split, first, count: ROWS }).answer ?? []

  const blockPx = 40 + CHARACTER_PX * Math.max(3, formatCount(blockCount).length)
  const hostPx = 30 + CHARACTER_PX * Math.max(...(hosts ?? []).map(({ host }) => host.length))
  const columns = hosts && hosts.length * hostPx < widthPx - blockPx - SIZE_COLUMN_PX - 32 ? hosts : undefined
  return (
    <div ref={ref}>
      <RowScroller
        label={t`Block rows`}
        rowCount={blockCount}
        shownCount={ROWS}
        rowPx={ROW_PX}
        headPx={ROW_PX}
        first={first}
        onScroll={setFirst}
      >
        <table className="table block-table" aria-label={t`Blocks`} aria-rowcount={blockCount + 1}>
          <thead>
            <tr aria-rowindex={1}>
              <th style={{ width: blockPx }}>{t`Block`}</th>
              <th className="number" style={{ width: SIZE_COLUMN_PX }}>
                {t`Size`}
              </th>
              <th>{columns ? <Racks hosts={columns} /> : t`Replicas`}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr
                key={index}
                aria-rowindex={row.block + 2}
                aria-current={row.block >= placement.first && row.block < placement.end}
              >
                <td>
                  <BlockButton row={row} />
                </td>
                <td className="number">{formatSize(row.length)}</td>
                <td>
                  <Replicas row={row} path={path} columns={columns} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </RowScroller>
      <p className="small muted block-hint">{t`Press a replica to put it in its host’s HDFS cache.`}</p>
    </div>
  )
}

export function BlocksCard({ placement }: { placement: Placement }): ReactNode {
  const { path, blockCount, replicas, previousFile, nextFile } = placement
  const name = visible(nameOf(path))
  return (
    <Card
      title={replicas === 'none' ? t`Preferred hosts` : t`Who holds which block`}
      note={replicas === 'none' ? name : plural(blockCount, { one: `${name} · # block`, other: `${name} · # blocks` })}
      actions={
        (previousFile ?? nextFile) !== undefined && (
          <>
            <IconButton
              icon={ChevronLeft}
              label={t`Previous file`}
              disabled={previousFile === undefined}
              onClick={() => showSplit(previousFile!)}
            />
            <IconButton
              icon={ChevronRight}
              label={t`Next file`}
              disabled={nextFile === undefined}
              onClick={() => showSplit(nextFile!)}
            />
          </>
        )
      }
    >
      {blockCount > 0 && (replicas === 'listed' || replicas === 'cluster') && <BlockTable placement={placement} />}
      <Preference placement={placement} />
    </Card>
  )
}

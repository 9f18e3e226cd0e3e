import { range } from 'd3'
import { Pin, X } from 'lucide-react'
import type { CSSProperties, ReactNode } from 'react'
import { READ_APIS, type Setup } from '../../core/model/scenario'
import { Conf } from '../../core/model/settings/conf'
import { formatCount, formatSize, plural } from '../../core/model/sizes'
import { useComparison } from '../../state/app/comparison'
import { setRead, updateSetup, useScenario } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import { failureText } from '../../wording/failures'
import type { Column, Measures } from '../../worker/queries/advice'
import { shortNameOf } from '../../core/readers/traits'
import { Card } from '../shared/Card'
import { IconButton } from '../shared/IconButton'
import { LinkButton } from '../shared/LinkButton'
import { visible } from '../shared/text'
import './advice.css'

const leastIn = (bucket: number): number => (bucket === 0 ? 0 : 2 ** (bucket - 1))

function Histogram({ counts, buckets }: { counts: number[]; buckets: number[] }): ReactNode {
  const words = (bucket: number): string =>
    `${plural(Math.round(counts[bucket]), 'partition')} from ${formatSize(leastIn(bucket))} to under ${formatSize(2 ** bucket)}`
  const most = Math.max(1, ...counts)
  return (
    <>
      <div
        className="histogram"
        role="img"
        aria-label={
          buckets
            .filter((bucket) => counts[bucket] > 0)
            .map(words)
            .join('; ') || 'No partitions'
        }
      >
        {buckets.map((bucket) => (
          <div
            key={bucket}
            title={words(bucket)}
            style={{ height: counts[bucket] > 0 ? `max(2px, ${(100 * counts[bucket]) / most}%)` : 0 }}
          />
        ))}
      </div>
      <div className="histogram-axis muted" aria-hidden>
        <span>{formatSize(leastIn(buckets[0]))}</span>
        <span>{formatSize(2 ** buckets.at(-1)!)}</span>
      </div>
    </>
  )
}

function skewWords({ partitionCount, sizes: { largest, medianOfOthers } }: Measures): string {
  if (partitionCount < 2) return 'none'
  return medianOfOthers
    ? `largest is ${formatCount(Number((largest.bytes / medianOfOthers).toFixed(1)))}× the median of the rest`
    : `largest is ${formatSize(largest.bytes)}`
}

function failingWords({ failing: { count, isExact } }: Measures): ReactNode {
  if (count === 0) return isExact ? '0' : 'not known'
  return <b className="error-text">{`${isExact ? '' : 'at least '}${formatCount(count)}`}</b>
}

function emptyWords({ empty: { count, checked, partitionCount } }: Measures): string {
  if (checked === partitionCount) return formatCount(count)
  return checked === 0 ? 'not known' : `${formatCount(count)} of ${formatCount(checked)} checked`
}

function settingsOf(setup: Setup): string[] {
  const { path, minPartitions, options = {} } = setup.read
  const named = [
    ...new Conf(setup).entries,
    ...Object.entries(options),
    ['minPartitions', minPartitions ?? 'default'],
    ['cores', setup.cores],
  ]
  return [
    path,
    `Spark ${setup.spark}`,
    ...named.map(([key, value]) => `${String(key).split('.').slice(-2).join('.')} = ${value}`),
  ]
}

export function CompareCard(): ReactNode {
  const { against, pinned } = useComparison()
  const api = useScenario((scenario) => scenario.setup.read.api)
  const measured =
    useQuery('advice.compare', against === 'readers' ? [...READ_APIS] : [api], { priority: 'rest' }).answer?.columns ??
    []
  const current = measured.find((column) => column.setup.read.api === api)
  const isPinned = against === 'pinned' && !!pinned
  const columns = isPinned && current ? [pinned, current] : measured
  const used = range(55).filter((bucket) => columns.some(({ measures }) => measures?.sizes.histogram[bucket]))
  const buckets = range(Math.max(0, (used[0] ?? 1) - 1), (used.at(-1) ?? 0) + 2)

  const rows: Array<[string, (measures: Measures, column: Column) => ReactNode]> = [
    ['Partitions', ({ partitionCount }) => <span className="comparison-count">{formatCount(partitionCount)}</span>],
    ['Sizes', ({ sizes }) => <Histogram counts={sizes.histogram} buckets={buckets} />],
    ['Median', ({ sizes }) => formatSize(sizes.median) + (sizes.isSampled ? ', of a sample' : '')],
    ['Skew', skewWords],
    ['Empty', emptyWords],
    ['Waves', ({ waves }, { setup }) => `${formatCount(waves)} on ${plural(setup.cores, 'core')}`],
  ]
  if (columns.some(({ measures }) => measures?.failing.count)) rows.splice(1, 0, ['Failing', failingWords])

  function differences({ setup }: Column): ReactNode {
    const isShared = (setting: string): boolean => columns.every((other) => settingsOf(other.setup).includes(setting))
    return settingsOf(setup)
      .filter((setting) => !isShared(setting))
      .map((setting) => (
        <div key={setting} className="mono small">
          {visible(setting)}
        </div>
      ))
  }

  return (
    <Card
      title="Compare"
      actions={
        <>
          <button
            type="button"
            className="button"
            aria-pressed={!isPinned}
            onClick={() => useComparison.setState({ against: 'readers' })}
          >
            All four readers
          </button>
          {pinned && (
            <button
              type="button"
              className="button"
              aria-pressed={isPinned}
              onClick={() => useComparison.setState({ against: 'pinned' })}
            >
              Pinned and current
            </button>
          )}
          <button
            type="button"
            className="button"
            disabled={!current}
            onClick={() => useComparison.setState({ against: 'pinned', pinned: current })}
          >
            <Pin aria-hidden /> Pin this scenario
          </button>
          <IconButton
            icon={X}
            label="Close the comparison"
            quiet
            onClick={() => useComparison.setState({ isOpen: false })}
          />
        </>
      }
    >
      <div
        className="comparison"
        role="group"
        aria-label="Comparison"
        tabIndex={0}
        style={{ '--columns': columns.length } as CSSProperties}
      >
        {columns.length > 0 && (
          <table className="table">
            <thead>
              <tr>
                <td />
                {columns.map((column, nth) => (
                  <th key={nth} scope="col">
                    <b className="mono">{shortNameOf(column.setup.read)}</b>
                    <div>
                      {isPinned && nth === 0 ? (
                        <>
                          pinned ·{' '}
                          <LinkButton onClick={() => updateSetup(() => column.setup)}>Go back to it</LinkButton>
                        </>
                      ) : column === current ? (
                        <span className="badge marked">current</span>
                      ) : (
                        <LinkButton onClick={() => setRead({ api: column.setup.read.api })}>Use this reader</LinkButton>
                      )}
                    </div>
                    {isPinned && differences(column)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(([name, show], row) => (
                <tr key={name}>
                  <th scope="row">{name}</th>
                  {columns.map((column, nth) =>
                    column.measures ? (
                      <td key={nth}>{show(column.measures, column)}</td>
                    ) : (
                      row === 0 && (
                        <td key={nth} rowSpan={rows.length} className="error-text">
                          {visible(failureText(column.failure!))}
                        </td>
                      )
                    ),
                  )}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
    </Card>
  )
}

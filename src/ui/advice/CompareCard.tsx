import { plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { range } from 'd3'
import { Pin, X } from 'lucide-react'
import type { CSSProperties, ReactNode } from 'react'
import type { Setup } from '../../core/model/scenario'
import { Conf, releaseOf } from '../../core/model/settings/conf'
import { formatCount, formatSize } from '../../core/model/sizes'
import { useComparison } from '../../state/app/comparison'
import { setRead, updateSetup, useScenario } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import { failureText } from '../../wording/failures'
import type { Column, Measures } from '../../worker/queries/advice'
import { choiceOf, comparableChoices, shortNameOf } from '../../core/readers/traits'
import { asCode } from '../../wording/as-code'
import { callTexts } from '../save/call-text'
import { expectedFilesText } from '../save/count-words'
import { Card } from '../shared/Card'
import { IconButton } from '../shared/IconButton'
import { LinkButton } from '../shared/LinkButton'
import { visible } from '../shared/text'
import './advice.css'

const minBytesIn = (bucket: number): number => (bucket === 0 ? 0 : 2 ** (bucket - 1))

function Histogram({ counts, buckets }: { counts: number[]; buckets: number[] }): ReactNode {
  function describe(bucket: number): string {
    const [count, min, max] = [Math.round(counts[bucket]), formatSize(minBytesIn(bucket)), formatSize(2 ** bucket)]
    return plural(count, {
      one: `# partition from ${min} to under ${max}`,
      other: `# partitions from ${min} to under ${max}`,
    })
  }
  const maxCount = Math.max(1, ...counts)
  return (
    <>
      <div
        className="histogram"
        role="img"
        aria-label={
          buckets
            .filter((bucket) => counts[bucket] > 0)
            .map(describe)
            .join('; ') || t`No partitions`
        }
      >
        {buckets.map((bucket) => (
          <div
            key={bucket}
            title={describe(bucket)}
            style={{ height: counts[bucket] > 0 ? `max(2px, ${(100 * counts[bucket]) / maxCount}%)` : 0 }}
          />
        ))}
      </div>
      <div className="histogram-axis muted" aria-hidden>
        <span>{formatSize(minBytesIn(buckets[0]))}</span>
        <span>{formatSize(2 ** buckets.at(-1)!)}</span>
      </div>
    </>
  )
}

function medianText({ sizes }: Measures): string {
  const median = formatSize(sizes.median)
  return sizes.isSampled ? t`${median}, from a sample` : median
}

function skewText({ partitionCount, sizes: { largest, medianOfOthers } }: Measures): string {
  if (partitionCount < 2) return t`none`
  const size = formatSize(largest.bytes)
  if (!medianOfOthers) return t`largest is ${size}`
  const ratio = formatCount(Number((largest.bytes / medianOfOthers).toFixed(1)))
  return t`largest is ${ratio}× the median of the rest`
}

function failingText({ failing }: Measures): ReactNode {
  const count = formatCount(failing.count)
  if (failing.count === 0) return failing.isExact ? count : t`not known`
  return <b className="error-text">{failing.isExact ? count : t`at least ${count}`}</b>
}

function emptyText({ empty }: Measures): string {
  const [count, checked] = [formatCount(empty.count), formatCount(empty.checked)]
  if (empty.checked === empty.partitionCount) return empty.isModel ? t`${count}, in the model` : count
  if (empty.checked === 0) return t`not known`
  return empty.isModel ? t`${count} of ${checked} checked, in the model` : t`${count} of ${checked} checked`
}

function wavesText({ cores, ...measures }: Measures): string {
  const waves = formatCount(measures.waves)
  return plural(cores, { one: `${waves} on # core`, other: `${waves} on # cores` })
}

function outputText(_: Measures, { output, setup }: Column): ReactNode {
  if (!output) return null
  if ('failure' in output) return <span className="error-text">{visible(failureText(output.failure))}</span>
  return (
    <>
      {expectedFilesText(output.files)}
      {callTexts(setup).map((call, nth) => (
        <div key={nth} className="mono small muted">
          .{call}
        </div>
      ))}
    </>
  )
}

function settingsOf(setup: Setup): string[] {
  const { path, minPartitions, options = {}, schema, filter } = setup.read
  const named = [
    ...new Conf(setup).entries,
    ...Object.entries(options),
    ...Object.entries({ schema, where: filter }).filter(([, text]) => text !== undefined),
    ['minPartitions', minPartitions ?? t`default`],
    ...(setup.cores ? [['cores', setup.cores]] : []),
    ...Object.entries(setup.valueCounts ?? {}).map(([name, count]) => [`countDistinct(${name})`, count]),
    ...(setup.rowGroupSize ? [['rowGroupSize', setup.rowGroupSize]] : []),
  ]
  return [
    path,
    asCode(`Spark ${releaseOf(setup)}`),
    ...named.map(([key, value]) => asCode(`${String(key).split('.').slice(-2).join('.')} = ${value}`)),
  ]
}

export function CompareCard(): ReactNode {
  const { against, pinned } = useComparison()
  const choice = useScenario(({ setup }) => choiceOf(setup.read))
  const measured =
    useQuery('advice.compare', against === 'readers' ? comparableChoices(choice.read) : [choice], { priority: 'rest' })
      .answer?.columns ?? []
  const current = measured.find((column) => choiceOf(column.setup.read) === choice)
  const isPinned = against === 'pinned' && !!pinned
  const columns = isPinned && current ? [pinned, current] : measured
  const used = range(55).filter((bucket) => columns.some(({ measures }) => measures?.sizes.histogram[bucket]))
  const buckets = range(Math.max(0, (used[0] ?? 1) - 1), (used.at(-1) ?? 0) + 2)

  const rows: Array<[string, (measures: Measures, column: Column) => ReactNode]> = [
    [t`Partitions`, ({ partitionCount }) => <span className="comparison-count">{formatCount(partitionCount)}</span>],
    [t`Sizes`, ({ sizes }) => <Histogram counts={sizes.histogram} buckets={buckets} />],
    [t`Median`, medianText],
    [t`Skew`, skewText],
    [t`Empty`, emptyText],
    [t`Waves`, wavesText],
    [t`Writes`, outputText],
  ]
  if (columns.some(({ measures }) => measures?.failing.count)) rows.splice(1, 0, [t`Failing`, failingText])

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
      title={t`Compare`}
      actions={
        <>
          <button
            type="button"
            className="button"
            aria-pressed={!isPinned}
            onClick={() => useComparison.setState({ against: 'readers' })}
          >
            <Trans>All readers</Trans>
          </button>
          {pinned && (
            <button
              type="button"
              className="button"
              aria-pressed={isPinned}
              onClick={() => useComparison.setState({ against: 'pinned' })}
            >
              <Trans>Pinned and current</Trans>
            </button>
          )}
          <button
            type="button"
            className="button"
            disabled={!current}
            onClick={() => useComparison.setState({ against: 'pinned', pinned: current })}
          >
            <Pin aria-hidden /> <Trans>Pin this scenario</Trans>
          </button>
          <IconButton
            icon={X}
            label={t`Close the comparison`}
            quiet
            onClick={() => useComparison.setState({ isOpen: false })}
          />
        </>
      }
    >
      <div
        className="comparison"
        role="group"
        aria-label={t`Comparison`}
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
                          <Trans>pinned</Trans> ·{' '}
                          <LinkButton onClick={() => updateSetup(() => column.setup)}>
                            <Trans>Go back to it</Trans>
                          </LinkButton>
                        </>
                      ) : column === current ? (
                        <span className="badge marked">
                          <Trans>current</Trans>
                        </span>
                      ) : (
                        <LinkButton onClick={() => setRead(choiceOf(column.setup.read).read)}>
                          <Trans>Use this reader</Trans>
                        </LinkButton>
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
      {choice.isBinary && !isPinned && (
        <p className="muted">
          <Trans>
            No other reader can read these files. Pin this scenario, then change a setting to compare the two.
          </Trans>
        </p>
      )}
    </Card>
  )
}

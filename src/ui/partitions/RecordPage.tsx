import { plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, X } from 'lucide-react'
import { Fragment, useState, type ReactNode } from 'react'
import { formatCount, formatSize } from '../../core/model/sizes'
import { showByte } from '../../state/view/places'
import { useQuery } from '../../state/queries/use-query'
import { useView } from '../../state/view/view'
import type { RecordPage as Page } from '../../worker/queries/partitions'
import { formatViewOf } from '../formats/views'
import { DownloadPart } from '../save/DownloadParts'
import { FailureText } from '../shared/FailureText'
import { IconButton } from '../shared/IconButton'
import { LinkButton } from '../shared/LinkButton'
import { PartitionTag } from '../shared/PartitionTag'
import { visible } from '../shared/text'
import { Term } from '../terms/Term'
import { failureWords } from './cells'
import { WholeRecord } from './WholeRecord'

const PAGE = 10

const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' })

function pageWords(page: Page): string {
  if (page.records.length === 0) return page.hasBytes || page.failure ? t`no records` : t`only its size is known`
  const [first, last] = [page.first + 1, page.first + page.records.length].map(formatCount)
  if (page.total === undefined) return t`records ${first}–${last}`
  const [total, { rowCount = page.total }] = [formatCount(page.total), page]
  return page.records[0].verdict
    ? t`records ${first}–${last} of ${total}, which in all give ${plural(rowCount, { one: '# row', other: '# rows' })}`
    : t`records ${first}–${last} of ${total}`
}

function TaskFails({ failure, hasRecords }: { failure: NonNullable<Page['failure']>; hasRecords: boolean }): ReactNode {
  const exception = visible(failureWords(failure))
  return (
    <p className="error-text">
      <Trans>
        The task fails with <bdi>{exception}</bdi>.
      </Trans>{' '}
      {hasRecords && t`These are the records that it reads before that.`}
    </p>
  )
}

/** The keys and records of one partition, a page at a time. */
export function RecordPage({ partition }: { partition: number }): ReactNode {
  const [at, setAt] = useState({ nth: 0, first: 0 })
  const [opened, setOpened] = useState<string>()
  const { answer: page, failure } = useQuery('partitions.records', { partition, ...at, count: PAGE })
  if (failure) return <FailureText failure={failure} />
  if (!page) return null
  const { first, records, total, hasMore, hasKeys, split, splitCount } = page
  const format = formatViewOf(page.format)
  const nth = Math.min(at.nth, splitCount - 1)
  const turn = (to: number): void => setAt({ nth, first: Math.max(0, to) })
  const piece = formatCount(nth + 1)
  const idOf = (index: number): string => [split.index, split.start, first + index].join()

  return (
    <section ref={reveal} className="record-page stack" aria-label={t`Records of partition ${partition}`}>
      <div className="card-head">
        <h3>
          <PartitionTag partition={partition} capital />
        </h3>
        <span className="muted small">{pageWords(page)}</span>
        <div className="card-actions row">
          <IconButton icon={ChevronsLeft} label={t`First records`} disabled={first === 0} onClick={() => turn(0)} />
          <IconButton
            icon={ChevronLeft}
            label={t`Previous records`}
            disabled={first === 0}
            onClick={() => turn(first - PAGE)}
          />
          <IconButton
            icon={ChevronRight}
            label={t`Next records`}
            disabled={!hasMore}
            onClick={() => turn(first + PAGE)}
          />
          <IconButton
            icon={ChevronsRight}
            label={t`Last records`}
            disabled={!hasMore || total === undefined}
            onClick={() => turn(total! - PAGE)}
          />
          {page.hasBytes && <DownloadPart partition={partition} />}
          <IconButton
            icon={X}
            label={t`Close the records`}
            quiet
            onClick={() => useView.setState({ openPartition: undefined })}
          />
        </div>
      </div>
      {splitCount > 1 && (
        <div className="row">
          <IconButton
            icon={ChevronLeft}
            label={t`Previous piece`}
            disabled={nth === 0}
            onClick={() => setAt({ nth: nth - 1, first: 0 })}
          />
          <IconButton
            icon={ChevronRight}
            label={t`Next piece`}
            disabled={nth === splitCount - 1}
            onClick={() => setAt({ nth: nth + 1, first: 0 })}
          />
          <span className="small">{t`${piece} of ${plural(splitCount, { one: '# piece', other: '# pieces' })}`}</span>
        </div>
      )}
      <p className="exact-split small mono">
        <bdi>{visible(split.path)}</bdi>:{split.start}+{split.length}
      </p>
      {page.failure && <TaskFails failure={page.failure} hasRecords={records.length > 0} />}
      {records.length > 0 && (
        <table className="table">
          <thead>
            <tr>
              <th className="number" style={{ width: `${String(records.at(-1)!.key).length + 7}ch` }}>
                {hasKeys ? <Term name="key">{t`Key`}</Term> : t`Byte`}
              </th>
              <th>{t`Record`}</th>
              <th className="number" style={{ width: 80 }}>{t`Length`}</th>
            </tr>
          </thead>
          <tbody>
            {records.map((record, index) => (
              <Fragment key={index}>
                <tr>
                  <td className="number mono">
                    {record.start === undefined ? (
                      record.key
                    ) : (
                      <LinkButton
                        title={t`Show its bytes`}
                        onClick={() => showByte({ file: split.file, offset: record.start! }, 'bytes')}
                      >
                        {record.key}
                      </LinkButton>
                    )}
                  </td>
                  <td>
                    <button
                      type="button"
                      className="record-toggle"
                      title={t`Show the whole record`}
                      aria-expanded={opened === idOf(index)}
                      onClick={() => setOpened(opened === idOf(index) ? undefined : idOf(index))}
                    >
                      <ChevronRight aria-hidden />
                      <format.RecordText record={record} />
                    </button>
                  </td>
                  <td className="number muted">
                    {record.length === undefined ? t`very long` : formatSize(record.length)}
                  </td>
                </tr>
                {opened === idOf(index) && (
                  <tr>
                    <td colSpan={3}>
                      <WholeRecord split={split.index} nth={first + index} opening={record.text} />
                    </td>
                  </tr>
                )}
              </Fragment>
            ))}
          </tbody>
        </table>
      )}
    </section>
  )
}

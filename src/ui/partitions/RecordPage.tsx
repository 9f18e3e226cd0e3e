import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { formatCount, formatSize, plural } from '../../core/model/sizes'
import { showByte } from '../../state/view/places'
import { useQuery } from '../../state/queries/use-query'
import { useView } from '../../state/view/view'
import { DownloadPart } from '../save/DownloadParts'
import { FailureText } from '../shared/FailureText'
import { IconButton } from '../shared/IconButton'
import { LinkButton } from '../shared/LinkButton'
import { PartitionTag } from '../shared/PartitionTag'
import { visible } from '../shared/text'
import { Term } from '../terms/Term'
import { RecordText, SplitName, failureWords } from './cells'

const PAGE = 10

const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' })

/** The keys and records of one partition, a page at a time. */
export function RecordPage({ partition }: { partition: number }): ReactNode {
  const [at, setAt] = useState({ nth: 0, first: 0 })
  const { answer: page, failure } = useQuery('partitions.records', { partition, ...at, count: PAGE })
  if (failure) return <FailureText failure={failure} />
  if (!page) return null
  const { first, records, total, hasMore, hasKeys, split, splitCount } = page
  const nth = Math.min(at.nth, splitCount - 1)
  const turn = (to: number): void => setAt({ nth, first: Math.max(0, to) })
  const shown = `${formatCount(first + 1)}–${formatCount(first + records.length)}${total === undefined ? '' : ` of ${formatCount(total)}`}`

  return (
    <section ref={reveal} className="record-page stack" aria-label={`Records of partition ${partition}`}>
      <div className="card-head">
        <h3>
          <PartitionTag partition={partition} capital />
        </h3>
        <span className="muted small">
          {records.length > 0
            ? `records ${shown}`
            : page.hasBytes || page.failure
              ? 'no records'
              : 'only its size is known'}
        </span>
        <div className="card-actions row">
          <IconButton icon={ChevronsLeft} label="First records" disabled={first === 0} onClick={() => turn(0)} />
          <IconButton
            icon={ChevronLeft}
            label="Previous records"
            disabled={first === 0}
            onClick={() => turn(first - PAGE)}
          />
          <IconButton icon={ChevronRight} label="Next records" disabled={!hasMore} onClick={() => turn(first + PAGE)} />
          <IconButton
            icon={ChevronsRight}
            label="Last records"
            disabled={!hasMore || total === undefined}
            onClick={() => turn(total! - PAGE)}
          />
          {page.hasBytes && <DownloadPart partition={partition} />}
          <IconButton
            icon={X}
            label="Close the records"
            quiet
            onClick={() => useView.setState({ openPartition: undefined })}
          />
        </div>
      </div>
      {splitCount > 1 && (
        <div className="row">
          <IconButton
            icon={ChevronLeft}
            label="Previous piece"
            disabled={nth === 0}
            onClick={() => setAt({ nth: nth - 1, first: 0 })}
          />
          <IconButton
            icon={ChevronRight}
            label="Next piece"
            disabled={nth === splitCount - 1}
            onClick={() => setAt({ nth: nth + 1, first: 0 })}
          />
          <span className="small">
            {formatCount(nth + 1)} of {plural(splitCount, 'piece')}
          </span>
          <span className="clip">
            <SplitName split={split} />
          </span>
        </div>
      )}
      {page.failure && (
        <p className="error-text">
          The task fails with <bdi>{visible(failureWords(page.failure))}</bdi>.
          {records.length > 0 && ' These are the records that it reads before that.'}
        </p>
      )}
      {records.length > 0 && (
        <table className="table">
          <thead>
            <tr>
              <th className="number" style={{ width: `${String(records.at(-1)!.key).length + 7}ch` }}>
                {hasKeys ? <Term name="key">Key</Term> : 'Byte'}
              </th>
              <th>Record</th>
              <th className="number" style={{ width: 80 }}>
                Length
              </th>
            </tr>
          </thead>
          <tbody>
            {records.map((record, index) => (
              <tr key={index}>
                <td className="number mono">
                  {record.start === undefined ? (
                    record.key
                  ) : (
                    <LinkButton
                      title="Show its bytes"
                      onClick={() => showByte({ file: split.file, offset: record.start! }, 'bytes')}
                    >
                      {record.key}
                    </LinkButton>
                  )}
                </td>
                <td>
                  <RecordText record={record} />
                </td>
                <td className="number muted">
                  {record.length === undefined ? 'very long' : formatSize(record.length)}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  )
}

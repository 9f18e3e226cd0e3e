import { plural, t } from '@lingui/core/macro'
import { useState, type ReactNode } from 'react'
import type { Span } from '../../../core/model/bytes/source'
import { formatSize } from '../../../core/model/sizes'
import { useQuery } from '../../../state/queries/use-query'
import { selectSplit } from '../../../state/view/view'
import { modelText } from '../../../wording/groups'
import type { Shown } from '../../../worker/bytes/shown'
import type { Structure as Found } from '../../../worker/queries/groups'
import { FailureText } from '../../shared/FailureText'
import { LinkButton } from '../../shared/LinkButton'
import { PartitionTag } from '../../shared/PartitionTag'
import { RowScroller } from '../../shared/RowScroller'
import { visible } from '../../shared/text'
import { GroupCells, GroupHeadings, SpanCells } from './GroupRow'
import { ModelField } from './Model'
import { GROUP_WORDS, rowCount, type OfFormat } from './words'

const ROWS = 14
const ROW_PX = 28
const ROWS_ABOVE = 2

const holds = ({ start, end }: Span, offset: number): boolean => start <= offset && offset < end

function OtherPart({
  name,
  span,
  offset,
  readers,
}: {
  name: string
  span: Span
  offset: number
  readers?: string
}): ReactNode {
  if (span.end <= span.start) return null
  return (
    <tr aria-current={holds(span, offset)} className="muted">
      <td>{name}</td>
      <SpanCells {...span} />
      <td className="wide-only" />
      <td />
      <td>{readers}</td>
    </tr>
  )
}

function Columns({ footer: { columns, columnCount } }: { footer: NonNullable<Found['footer']> }): ReactNode {
  if (columnCount === 0) return null
  const more = columnCount - columns.length
  return (
    <details open={columnCount <= 12}>
      <summary>{plural(columnCount, { one: '# column', other: '# columns' })}</summary>
      <ul className="group-columns mono small">
        {columns.map(({ name, type }, nth) => (
          <li key={nth}>
            <bdi>{visible(name)}</bdi> <bdi className="muted">{visible(type)}</bdi>
          </li>
        ))}
      </ul>
      {more > 0 && (
        <p className="muted small">{plural(more, { one: '# more is not shown.', other: '# more are not shown.' })}</p>
      )}
    </details>
  )
}

/** The Bytes tab for Parquet and ORC: the parts of the file, from its first byte to its footer. */
export function Structure({ format, shown: { file, offset } }: OfFormat & { shown: Shown }): ReactNode {
  const [position, setPosition] = useState<{ first: number; place?: string }>({ first: 0 })
  const { answer, failure, isCurrent } = useQuery('groups.structure', {
    file: file.index,
    offset,
    first: position.first,
    count: ROWS,
  })
  const words = GROUP_WORDS[format]
  if (failure) return <FailureText failure={failure} />
  if (!answer) return answer === null && <ModelField format={format} />

  const { groups, groupCount, footer, dataEnd, selected } = answer
  const lastFirst = Math.max(0, groupCount - ROWS)
  const first = Math.min(position.first, lastFirst)
  const place = [file.index, offset].join()
  if (isCurrent && position.place !== place) {
    const isInView = selected >= first && selected < first + ROWS
    setPosition({ first: isInView ? first : Math.max(0, selected - ROWS_ABOVE), place })
  }
  const header = { start: 0, end: first === 0 ? (groups[0]?.start ?? footer?.start ?? 0) : 0 }
  const indexes = { start: dataEnd, end: groupCount > 0 && footer ? footer.start : 0 }
  // The other parts stand outside the scrolled rows, so the list leaves room for them.
  const otherCount = footer ? 2 + Number(indexes.end > indexes.start) : 0
  const facts = footer && [
    words.count(groupCount),
    rowCount(footer.rows),
    footer.compression && visible(footer.compression),
    t`a footer of ${{ size: formatSize(footer.end - footer.start) }}`,
  ]

  return (
    <div className="groups stack">
      <p className="muted small">{facts ? facts.filter(Boolean).join(' · ') : modelText()}</p>
      <RowScroller
        label={t`Parts of the file`}
        rowCount={groupCount}
        shownCount={ROWS}
        rowPx={ROW_PX}
        headPx={ROW_PX * (1 + otherCount)}
        first={first}
        onScroll={(row) => setPosition({ first: row, place })}
      >
        <table className="table" aria-label={t`Structure`}>
          <thead>
            <tr>
              <th>{t`Part`}</th>
              <GroupHeadings format={format} />
              <th>{t`Read by`}</th>
            </tr>
          </thead>
          <tbody>
            <OtherPart name={t({ message: 'header', context: 'of a columnar file' })} span={header} offset={offset} />
            {groups.map((group, nth) => (
              <tr key={nth} aria-current={holds(group, offset)}>
                <td>
                  <LinkButton
                    onClick={() => selectSplit(group.split, { file: file.index, offset: group.decidingByte })}
                  >
                    {words.name(group.index)}
                  </LinkButton>
                </td>
                <GroupCells group={group} />
                <td
                  title={
                    group.splitCount > 1
                      ? plural(group.splitCount, {
                          one: 'It has bytes in # split.',
                          other: 'It has bytes in # splits.',
                        })
                      : undefined
                  }
                >
                  <PartitionTag partition={group.partition} />
                </td>
              </tr>
            ))}
            {footer && first === lastFirst && (
              <>
                <OtherPart name={t`indexes`} span={indexes} offset={offset} />
                <OtherPart name={t`footer`} span={footer} offset={offset} readers={t`every task`} />
              </>
            )}
          </tbody>
        </table>
      </RowScroller>
      <p className="muted small">{words.rule()}</p>
      {footer ? <Columns footer={footer} /> : <ModelField format={format} />}
    </div>
  )
}

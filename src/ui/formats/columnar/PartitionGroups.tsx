import { plural, t } from '@lingui/core/macro'
import { X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { nameOf } from '../../../core/fs/path'
import { useQuery } from '../../../state/queries/use-query'
import { selectSplit, showTab, useView } from '../../../state/view/view'
import { joinSentences } from '../../../wording/joins'
import type { PartitionGroups, ReadGroup } from '../../../worker/queries/groups'
import { FailureText } from '../../shared/FailureText'
import { IconButton } from '../../shared/IconButton'
import { LinkButton } from '../../shared/LinkButton'
import { PartitionTag } from '../../shared/PartitionTag'
import { RowScroller } from '../../shared/RowScroller'
import { visible } from '../../shared/text'
import { GroupCells, GroupHeadings } from './GroupRow'
import { ModelBadge } from './Model'
import { GROUP_WORDS, rowCount, type GroupWords, type OfFormat } from './words'

const ROWS = 10
const ROW_PX = 28

type Props = OfFormat & { partition: number }

function summaryOf({ groupCount, groups: [first], splitCount }: PartitionGroups, words: GroupWords): string {
  if (groupCount === 0) return words.none()
  if (splitCount > 1) return words.count(groupCount)
  return groupCount === 1 ? words.name(first.index) : words.range(first.index, first.index + groupCount - 1)
}

/** For the partition table. */
export function GroupsCell({ format, partition }: Props): ReactNode {
  const { answer } = useQuery('groups.ofPartition', { partition, first: 0, count: 1 })
  if (!answer || answer.gap) return null
  const summary = summaryOf(answer, GROUP_WORDS[format])
  const text = answer.isModel ? t`model: ${summary}` : summary
  return (
    <span className={answer.groupCount === 0 ? 'has-empty' : undefined} title={text}>
      {text}
    </span>
  )
}

function noteOn({ gap, groupCount, splitCount }: PartitionGroups, words: GroupWords): string {
  if (gap === 'tooManyPieces')
    return plural(splitCount, { one: 'It has # piece, too many to list.', other: 'It has # pieces, too many to list.' })
  if (gap === 'damaged') return t`Spark cannot read all of this partition’s files, so the task fails or skips rows.`
  if (gap === 'noFooter')
    return t`This partition has a file that is known by its size alone, and what it reads there is not known.`
  if (groupCount > 0) return t`Splitscope reads only footers, so it shows no values.`
  return joinSentences([t`This task starts, reads a footer, and ends without a row.`, words.rule()])
}

function showInFile({ split, file, decidingByte }: ReadGroup): void {
  selectSplit(split, { file, offset: decidingByte })
  showTab('bytes')
}

const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' })

/** The groups of an opened partition, in the order in which its task reads them. */
export function OpenGroups({ format, partition }: Props): ReactNode {
  const [first, setFirst] = useState(0)
  const { answer, failure } = useQuery('groups.ofPartition', { partition, first, count: ROWS })
  if (failure) return <FailureText failure={failure} />
  if (!answer) return null
  const { groups, groupCount, rows, isModel, gap } = answer
  if (first > 0 && first >= groupCount) setFirst(0)
  const words = GROUP_WORDS[format]
  return (
    <section ref={reveal} className="record-page groups stack" aria-label={t`Rows of partition ${partition}`}>
      <div className="card-head">
        <h3>
          <PartitionTag partition={partition} capital />
        </h3>
        {!gap && (
          <span className="muted small">
            {[words.count(groupCount), ...(isModel ? [] : [rowCount(rows)])].join(' · ')}
          </span>
        )}
        {isModel && <ModelBadge />}
        <div className="card-actions row">
          <IconButton
            icon={X}
            label={t`Close the partition`}
            quiet
            onClick={() => useView.setState({ openPartition: undefined })}
          />
        </div>
      </div>
      {groupCount > 0 && (
        <RowScroller
          label={words.heading()}
          rowCount={groupCount}
          shownCount={ROWS}
          rowPx={ROW_PX}
          headPx={ROW_PX}
          first={first}
          onScroll={setFirst}
        >
          <table className="table">
            <thead>
              <tr>
                <th>{words.heading()}</th>
                <GroupHeadings format={format} />
                <th>{t`File`}</th>
              </tr>
            </thead>
            <tbody>
              {groups.map((group, nth) => (
                <tr key={nth}>
                  <td>
                    <LinkButton title={t`Show it in its file`} onClick={() => showInFile(group)}>
                      {words.name(group.index)}
                    </LinkButton>
                  </td>
                  <GroupCells group={group} />
                  <td className="mono" title={visible(group.path)}>
                    <bdi>{visible(nameOf(group.path))}</bdi>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </RowScroller>
      )}
      <p className="small muted">{noteOn(answer, words)}</p>
    </section>
  )
}

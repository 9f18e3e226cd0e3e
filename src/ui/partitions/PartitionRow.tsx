import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { formatCount, formatSize } from '../../core/model/sizes'
import { useResults } from '../../state/queries/results'
import { showSplit } from '../../state/view/places'
import { useView } from '../../state/view/view'
import { failureText } from '../../wording/failures'
import type { Columns, PartitionRow as Row } from '../../worker/queries/partitions'
import type { FormatView } from '../formats/format-view'
import { LinkButton } from '../shared/LinkButton'
import { Swatch } from '../shared/PartitionTag'
import { visible } from '../shared/text'
import { SplitName, failureWords } from './cells'

/** Dots mean that an answer is coming, so a count that has ended early shows a dash. */
function Unknown(): ReactNode {
  const hasEnded = useResults(({ counting }) => counting !== 'running' && counting !== 'done')
  return (
    <span className="muted" title={hasEnded ? t`The count ended before this partition.` : undefined}>
      {hasEnded ? '–' : '…'}
    </span>
  )
}

function ownedWords({ owned, bytes, records, splitCount, failure, problem }: Row): ReactNode {
  if (failure) return null
  if (bytes === 'absent' && records === undefined) return <span className="muted">{t`size only`}</span>
  if (bytes === 'compressed') return <span className="muted">{t`compressed`}</span>
  if (splitCount > 1) return <span className="muted">{t`several`}</span>
  if (!owned) return !problem && <Unknown />
  return owned.to > owned.from ? (
    <span title={formatSize(owned.to - owned.from)}>{`${owned.from}–${owned.to}`}</span>
  ) : (
    t`none`
  )
}

function recordWords({ failure, isUncounted, records, bytes, problem }: Row): ReactNode {
  if (failure) return <b className="error-text" title={visible(failureWords(failure))}>{t`fails`}</b>
  if (isUncounted)
    return <span className="muted" title={t`Open the partition to count the records of each piece`}>{t`many`}</span>
  if (records !== undefined) return formatCount(records)
  return bytes !== 'absent' && !problem && <Unknown />
}

interface PartitionRowProps {
  row: Row
  columns: Columns
  format: FormatView
  isSelected: boolean
  /** Whether offsets are too long to read, and are given as sizes. */
  isRounded: boolean
}

export function PartitionRow({ row, columns, format, isSelected, isRounded }: PartitionRowProps): ReactNode {
  const { partition, rank, size, split, splitCount, firstRecord, failure } = row
  const problem = failure ? failureWords(failure) : row.problem && failureText(row.problem)
  const more = formatCount(splitCount - 1)
  return (
    <tr aria-current={isSelected} aria-rowindex={rank + 2} onClick={() => showSplit(split.index)}>
      <td>
        <button type="button" className="row-number" aria-label={t`Select partition ${partition}`}>
          <Swatch partition={partition} />
          {partition}
        </button>
      </td>
      <td>
        <SplitName split={split} isRounded={isRounded} more={splitCount > 1 ? t`+ ${more} more` : undefined} />
      </td>
      <td className="size" title={`${formatCount(size)} B`}>
        {formatSize(size)}
      </td>
      {columns.records && <td className="number">{recordWords(row)}</td>}
      {columns.owned && <td className="owned-column mono">{ownedWords(row)}</td>}
      {columns.first && (
        <td className="first-column">
          {problem ? (
            <span className="error-text" title={visible(problem)}>
              {visible(problem)}
            </span>
          ) : format.groups ? (
            <format.groups.Cell partition={partition} />
          ) : (
            firstRecord && <format.RecordText record={firstRecord} />
          )}
        </td>
      )}
      <td className="open-column">
        <LinkButton
          aria-label={t`Open partition ${partition}`}
          onClick={() => useView.setState({ openPartition: partition })}
        >{t`Open`}</LinkButton>
      </td>
    </tr>
  )
}

import type { ReactNode } from 'react'
import type { Setup } from '../../../core/model/scenario'
import { MAX_INT } from '../../../core/model/settings/parsers'
import { OPEN_COST } from '../../../core/model/settings/rows/data-frame'
import { formatCount, formatSize, plural } from '../../../core/model/sizes'
import type { DataFrameReasons } from '../../../core/readers/data-frame/data-frame'
import { FRAME_OPTIONS, knowsOption, writtenOption, type FrameOption } from '../../../core/model/settings/read-options'
import { setOption, setSetting } from '../../../state/scenario/scenario'
import { showTab } from '../../../state/view/view'
import type { Overview } from '../../../worker/queries/plan'
import { Finding } from '../../shared/Finding'
import { visible } from '../../shared/text'

interface Facts {
  reasons: DataFrameReasons
  setup: Setup
  partitionCount: number
}

function ListingFindings({ reasons: { unreadCount, firstUnread = '', partitionColumns }, setup }: Facts): ReactNode {
  const unknown = (Object.keys(FRAME_OPTIONS) as FrameOption[]).filter(
    (name) => !knowsOption(setup.spark, name) && writtenOption(setup, name) !== undefined,
  )
  return (
    <>
      {unreadCount > 0 && (
        <Finding
          tone="warning"
          title={`${plural(unreadCount, 'file is', 'files are')} left out without a word.`}
          actions={[
            knowsOption(setup.spark, 'recursiveFileLookup') && {
              label: 'Read all subfolders',
              run: () => setOption('recursiveFileLookup', 'true'),
            },
            { label: 'Show the files', run: () => showTab('paths') },
          ]}
        >
          {partitionColumns.length > 0
            ? 'Where there are column=value folders, Spark reads nothing outside them, such as '
            : 'Spark enters only subfolders named column=value, and so misses '}
          <bdi>{visible(firstUnread)}</bdi>.
        </Finding>
      )}
      {partitionColumns.length > 0 && (
        <Finding title={`The folders add ${partitionColumns.length > 1 ? 'columns' : 'a column'}.`}>
          A filter on <bdi className="mono">{visible(partitionColumns.join(', '))}</bdi> drops folders before planning.
          This plan is for a query with no such filter.
        </Finding>
      )}
      {unknown.map((name) => (
        <Finding
          key={name}
          tone="warning"
          title={`Spark ${setup.spark} ignores an option.`}
          actions={[{ label: 'Remove it', run: () => setOption(name, undefined) }]}
        >
          <code>{name}</code> came with a later release.
        </Finding>
      ))}
    </>
  )
}

function CountFindings({ reasons, partitionCount }: Facts): ReactNode {
  const { repacked, divisor, divisorFrom, decidedBy, openCost, pieceCount, oversizedCount } = reasons
  if (pieceCount > MAX_INT) {
    return (
      <Finding tone="danger" title="Real Spark cannot plan this.">
        Its driver holds every piece in one array, which cannot have {formatCount(pieceCount)}.
      </Finding>
    )
  }
  if (repacked) {
    return (
      partitionCount > repacked.maxPartitionNum && (
        <Finding title={`You allowed ${formatCount(repacked.maxPartitionNum)} and get ${formatCount(partitionCount)}.`}>
          maxPartitionNum is only a suggestion. Spark packs again once, and pieces seldom fill a partition exactly.
        </Finding>
      )
    )
  }
  if (partitionCount === 0 || partitionCount >= divisor) return null
  const isFloored = decidedBy === 'openCostInBytes' && oversizedCount === 0
  const title =
    divisorFrom === 'minPartitionNum'
      ? `You asked for ${formatCount(divisor)} and get ${plural(partitionCount, 'partition')}.`
      : `${plural(partitionCount, 'partition')} for a parallelism of ${formatCount(divisor)}.`
  return (
    <Finding title={title} actions={[isFloored && { label: 'Make opening free', run: () => setSetting(OPEN_COST, 0) }]}>
      {isFloored
        ? `Spark does not cut finer than the ${formatSize(openCost)} that opening a file costs.`
        : oversizedCount > 0
          ? `${plural(oversizedCount, 'long file')} cannot be cut.`
          : 'The costs of opening count towards bytesPerCore, but there are no such bytes to cut.'}
    </Finding>
  )
}

export function FrameFindings({ overview: { reasons, setup, partitionCount } }: { overview: Overview }): ReactNode {
  if (reasons.api !== 'dataFrame') return null
  const facts = { reasons, setup, partitionCount }
  const isWholetext = writtenOption(setup, 'wholetext')?.toLowerCase() === 'true'
  return (
    <>
      {reasons.wronglyCutCount > 0 && (
        <Finding
          tone="danger"
          title={`Spark cuts ${plural(reasons.wronglyCutCount, 'file')} that it cannot read in pieces.`}
        >
          It plans a name in .gzip or .zstd as plain text and reads it as compressed, so every piece but the first
          fails. End the name in .gz or .zst.
        </Finding>
      )}
      <ListingFindings {...facts} />
      <CountFindings {...facts} />
      {partitionCount > 0 && (
        <Finding title={`CSV and JSON plan like this ${isWholetext ? 'only with' : 'too, but not with'} multiLine.`}>
          {isWholetext
            ? 'They have no wholetext; without multiLine, files are cut.'
            : 'With it no file is cut, as with wholetext. Inferring a schema is an extra job, and leaves the plan as it is.'}
        </Finding>
      )}
    </>
  )
}

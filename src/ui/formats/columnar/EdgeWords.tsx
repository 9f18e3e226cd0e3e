import { plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { GroupCloseUp } from '../../../core/formats/columnar/close-up'
import type { ColumnarName } from '../../../core/model/layout'
import { formatCount } from '../../../core/model/sizes'
import { modelText } from '../../../wording/groups'
import { joinSentences } from '../../../wording/joins'
import { PartitionTag } from '../../shared/PartitionTag'
import type { EdgeOf } from '../format-view'
import { GROUP_WORDS, type OfFormat } from './words'

type Cut = NonNullable<GroupCloseUp['cut']>

function whereText(format: ColumnarName, { index, start, end }: Cut, edge: number): string {
  const [number, offset, first, last] = [index, edge, start, end - 1].map(formatCount)
  const isCut = edge > start
  return {
    parquet: () =>
      isCut
        ? t`The edge at byte ${offset} cuts row group ${number}, which has bytes ${first} to ${last}.`
        : t`The edge at byte ${offset} cuts nothing, because row group ${number} starts just there.`,
    orc: () =>
      isCut
        ? t`The edge at byte ${offset} cuts stripe ${number}, which has bytes ${first} to ${last}.`
        : t`The edge at byte ${offset} cuts nothing, because stripe ${number} starts just there.`,
  }[format]()
}

function WhoReads({ format, cut }: OfFormat & { cut: Cut }): ReactNode {
  const byte = formatCount(cut.decidingByte)
  const partition = <PartitionTag partition={cut.reader.partition} />
  return {
    parquet: (
      <Trans>
        Its middle, byte {byte}, lies in a split of {partition}, so that task reads all of it.
      </Trans>
    ),
    orc: (
      <Trans>
        Its start, byte {byte}, lies in a split of {partition}, so that task reads all of it.
      </Trans>
    ),
  }[format]
}

function placeText(format: ColumnarName, place: GroupCloseUp['place'], edge: number): string {
  const offset = formatCount(edge)
  if (place === 'inFooter')
    return t`The edge at byte ${offset} cuts the footer. That does no harm, because every task reads the whole footer, wherever its split lies.`
  if (place === 'unreadable') return t`Spark cannot read this file’s footer, so no task gets rows from the file.`
  if (place === 'outside')
    return t`The edge at byte ${offset} cuts no rows. It lies in the file’s header, its indexes or padding.`
  return joinSentences([
    t`Without this file’s footer, it is not known what the edge at byte ${offset} cuts.`,
    GROUP_WORDS[format].rule(),
  ])
}

/** Who reads the group that an edge cuts, and why. */
export function EdgeWords({ format, edge }: OfFormat & { edge: EdgeOf<ColumnarName> }): ReactNode {
  if (!edge.realignment) return null
  const { cut, place, before, after, isModel } = edge.realignment
  const idle = [before, after].filter((split) => split?.hasRows === false)
  return (
    <>
      <p>
        {cut ? (
          <>
            {whereText(format, cut, edge.offset)} <WhoReads format={format} cut={cut} />{' '}
            {cut.rows !== undefined && plural(cut.rows, { one: 'That is # row.', other: 'That is # rows.' })}
          </>
        ) : (
          placeText(format, place, edge.offset)
        )}{' '}
        {idle.length === 2
          ? t`Neither split at this edge gets any rows.`
          : idle.length === 1 &&
            (idle[0] === after
              ? t`The split after the edge gets no rows.`
              : t`The split before the edge gets no rows.`)}
      </p>
      {isModel && <p className="muted small">{modelText()}</p>}
    </>
  )
}

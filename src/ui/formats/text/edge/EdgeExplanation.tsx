import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { formatCount } from '../../../../core/model/sizes'
import { useResults } from '../../../../state/queries/results'
import { Boundary } from '../../../shared/Boundary'
import { Later } from '../../../shared/Later'
import { lazyPart } from '../../../shared/lazy-part'
import { PartitionTag } from '../../../shared/PartitionTag'
import type { EdgeOf } from '../../format-view'
import { StepButton } from '../stepper/StepButton'

const EdgeWords = lazyPart(() => import('./EdgeWords'), 'EdgeWords', { preload: true })
const CompressedEdge = lazyPart(() => import('./CompressedEdge'), 'CompressedEdge')

interface EdgeProps {
  edge: EdgeOf<'text'>
}

function whyUnread(hasBytes: boolean, isCounting: boolean): string {
  if (!hasBytes) return t`Only the size of this file is known, so its splits are exact but there are no lines to show.`
  return isCounting
    ? t`Where its reader starts will show as soon as the count of records gets here.`
    : t`Count the records to see where its reader starts.`
}

function Unread({ edge }: EdgeProps): ReactNode {
  const isCounting = useResults((results) => results.counting === 'running')
  const partition = <PartitionTag partition={edge.partition} />
  const offset = formatCount(edge.offset)
  return (
    <p>
      <Trans>
        The split of {partition} starts at byte {offset}.
      </Trans>{' '}
      {whyUnread(edge.hasBytes, isCounting)}
    </p>
  )
}

export function EdgeExplanation({ edge }: EdgeProps): ReactNode {
  if (edge.codec && edge.hasBytes)
    return (
      <Boundary>
        <CompressedEdge edge={edge} />
      </Boundary>
    )
  if (!edge.realignment) return <Unread edge={edge} />
  return (
    <Later>
      <EdgeWords edge={edge} realignment={edge.realignment} />
    </Later>
  )
}

export function EdgeActions({ edge }: EdgeProps): ReactNode {
  return edge.hasBytes && <StepButton split={edge.split} />
}

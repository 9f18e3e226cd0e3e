import { t } from '@lingui/core/macro'
import { Plural, Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { parseLocation } from '../../core/cluster/location'
import type { ReadCall } from '../../core/model/scenario'
import { useScenario } from '../../state/scenario/scenario'
import { joinItems } from '../../wording/joins'
import type { Placement } from '../../worker/queries/tasks'
import { tabsOf } from '../readers/tabs'
import { PartitionTag } from '../shared/PartitionTag'
import { visible } from '../shared/text'

const MAX_NAMED_HOSTS = 12

function ruleWords({ replicas, scheme, first, end, locations }: Placement, read: ReadCall): string {
  if (replicas === 'none' && locations.length === 0) {
    return scheme === 'file'
      ? t`A local filesystem reports every block on localhost, which Spark treats as no preference.`
      : t`The ${scheme} store reports every block on localhost, which Spark treats as no preference.`
  }
  if (replicas === 'unknown') {
    return t`The hosts of this file’s blocks are not known. Tick “Place replicas”, or import an fsck listing.`
  }
  return tabsOf(read).hostRule({ first, end })
}

function hostName(location: string): string {
  const parsed = parseLocation(location)
  const host = visible(parsed.host)
  return parsed.isCached ? t`${host} (cached)` : host
}

function PreferredHosts({ placement: { partition, locations } }: { placement: Placement }): ReactNode {
  const partitionName = <PartitionTag partition={partition} capital />
  const hosts = joinItems(locations.slice(0, MAX_NAMED_HOSTS).map(hostName))
  const moreCount = locations.length - MAX_NAMED_HOSTS
  if (locations.length === 0)
    return (
      <Trans>
        {partitionName} prefers <b>no host</b>.
      </Trans>
    )
  if (moreCount <= 0)
    return (
      <Trans>
        {partitionName} prefers <b>{hosts}</b>.
      </Trans>
    )
  return (
    <Trans>
      {partitionName} prefers{' '}
      <b>
        {hosts} and <Plural value={moreCount} one="# more" other="# more" />
      </b>
      .
    </Trans>
  )
}

/** Which hosts the selected partition prefers, and by what rule. */
export function Preference({ placement }: { placement: Placement }): ReactNode {
  const read = useScenario(({ setup }) => setup.read)
  return (
    <p className="preference">
      <PreferredHosts placement={placement} /> <span className="muted">{ruleWords(placement, read)}</span>
    </p>
  )
}

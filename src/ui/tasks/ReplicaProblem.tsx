import type { ReactNode } from 'react'
import type { BadReplicas } from '../../core/cluster/split-hosts'
import type { Failure } from '../../core/model/failure'
import { updateSetup } from '../../state/scenario/scenario'
import { LinkButton } from '../shared/LinkButton'
import { visible } from '../shared/text'

/** Explains a failure to choose a split's hosts, and nothing for any other. */
export function ReplicaProblem({ failure }: { failure: Failure }): ReactNode {
  const reason = failure.reason as BadReplicas | undefined
  if (reason?.kind !== 'unevenRacks' && reason?.kind !== 'blockWithoutHosts') return null
  return (
    <p>
      A split of <code>{visible(reason.path)}</code> spans blocks, so Hadoop weighs their racks and hosts.{' '}
      {reason.kind === 'blockWithoutHosts' ? (
        'No host holds the last of those blocks. Splits that each stay within a block can be planned.'
      ) : (
        <>
          It needs all racks at one depth, and these are not, as when a host is missing from the cluster’s topology.{' '}
          <LinkButton onClick={() => updateSetup((setup) => ({ ...setup, racks: undefined }))}>
            Put all hosts on one rack
          </LinkButton>
        </>
      )}
    </p>
  )
}

import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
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
  const path = visible(reason.path)
  return (
    <p>
      <Trans>
        A split of <code>{path}</code> spans blocks, so Hadoop ranks their racks and hosts.
      </Trans>{' '}
      {reason.kind === 'blockWithoutHosts' ? (
        t`No host holds the last of those blocks. Splits that each stay within a block can be planned.`
      ) : (
        <>
          {t`For that, all rack paths must have the same depth, and these do not. This happens when a host is missing from the cluster’s topology.`}{' '}
          <LinkButton onClick={() => updateSetup((setup) => ({ ...setup, racks: undefined }))}>
            {t`Put all hosts on one rack`}
          </LinkButton>
        </>
      )}
    </p>
  )
}

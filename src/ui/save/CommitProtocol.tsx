import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { CommitSettings } from './CommitSettings'
import { ProtocolCard } from './ProtocolCard'
import { useSandbox } from './sandbox-state'
import { SandboxCard } from './SandboxCard'

/** The committer's settings are those of saveAsTextFile, so a DataFrame's write has only the sandbox. */
export function CommitProtocol({ savedUri, isWrite }: { savedUri?: string; isWrite: boolean }): ReactNode {
  const isOpen = useSandbox((sandbox) => sandbox.isOpen)
  return (
    <details
      className="card commit-protocol"
      open={isOpen}
      onToggle={({ currentTarget }) => useSandbox.setState({ isOpen: currentTarget.open })}
    >
      <summary>{t`The commit protocol, and what happens when tasks fail`}</summary>
      <div className="stack">
        {!isWrite && <CommitSettings />}
        {savedUri && <ProtocolCard key={savedUri} uri={savedUri} />}
        <SandboxCard />
      </div>
    </details>
  )
}

import { Trans } from '@lingui/react/macro'
import { Component, Suspense, type ReactNode } from 'react'
import { LoadError } from '../../browser/load-error'
import { loadAdviceText, onRetry, retryLoads } from '../../state/worker/load-failures'
import { loadFailedText } from '../../wording/failures'
import { forgetFailedParts } from './lazy-part'
import { LinkButton } from './LinkButton'
import { Problem } from './Problem'

interface BoundaryProps {
  /** For a decoration: if it cannot be loaded, nothing is shown in its place. */
  isOptional?: boolean
  children: ReactNode
}

interface State {
  caught?: { error: unknown }
}

/** Keeps a part that fails, or that is still loading, from taking the rest of the screen with it. */
export class Boundary extends Component<BoundaryProps, State> {
  override state: State = {}
  private stopListening?: () => void

  static getDerivedStateFromError(error: unknown): State {
    return { caught: { error } }
  }

  override componentDidMount(): void {
    this.stopListening = onRetry(() => this.state.caught && this.setState({ caught: undefined }))
  }

  override componentWillUnmount(): void {
    this.stopListening?.()
  }

  override componentDidCatch(): void {
    forgetFailedParts()
  }

  override render(): ReactNode {
    const { caught } = this.state
    if (!caught) return <Suspense>{this.props.children}</Suspense>
    if (this.props.isOptional && caught.error instanceof LoadError) return null
    const retry = (
      <LinkButton onClick={retryLoads}>
        <Trans>Try again</Trans>
      </LinkButton>
    )
    return caught.error instanceof LoadError ? (
      <div className="problem stack" role="alert">
        <b>{loadFailedText()}</b>
        <p>{loadAdviceText()}</p>
        {retry}
      </div>
    ) : (
      <Problem failure={{ kind: 'fault', message: String(caught.error) }}>{retry}</Problem>
    )
  }
}

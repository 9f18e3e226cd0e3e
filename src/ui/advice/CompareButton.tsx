import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { useComparison } from '../../state/app/comparison'
import { showTab, useView } from '../../state/view/view'
import { revealTab } from '../shared/reveal'

export function CompareButton(): ReactNode {
  const isOpen = useComparison((comparison) => comparison.isOpen)
  const isShown = useView((view) => view.tab === 'splits') && isOpen
  function toggle(): void {
    useComparison.setState({ isOpen: !isShown })
    showTab('splits')
    if (!isShown) revealTab()
  }
  return (
    <button type="button" className="button" aria-pressed={isShown} onClick={toggle}>
      <Trans>Compare</Trans>
    </button>
  )
}

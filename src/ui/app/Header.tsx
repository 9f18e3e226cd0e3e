import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { asCode } from '../../wording/as-code'
import { CompareButton } from '../advice/CompareButton'
import { CopyAsCode } from '../code/CopyAsCode'
import { HeaderTools } from './HeaderTools'
import { WaysIn } from './WaysIn'

export function Header(): ReactNode {
  return (
    <header className="app-header row">
      <h1>
        <img src="icon.svg" alt="" width={22} height={22} />
        {asCode('Splitscope')}
      </h1>
      <WaysIn />
      {/* In a tab of its own, because leaving this one would lose the dropped files. */}
      <a className="button manual-link" href="manual/docs/using.html" target="_blank">
        <Trans>Manual</Trans>
      </a>
      <CompareButton />
      <CopyAsCode />
      <HeaderTools />
    </header>
  )
}

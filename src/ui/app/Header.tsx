import { Trans } from '@lingui/react/macro'
import { Lock } from 'lucide-react'
import type { ReactNode } from 'react'
import { asCode } from '../../wording/as-code'
import { CompareButton } from '../advice/CompareButton'
import { CopyAsCode } from '../code/CopyAsCode'
import { LearnMenus } from '../lessons/LearnMenus'
import { HeaderTools } from './HeaderTools'

export function Header(): ReactNode {
  return (
    <header className="app-header row">
      <h1>
        <img src="icon.svg" alt="" width={22} height={22} />
        {asCode('Splitscope')}
      </h1>
      <LearnMenus />
      <p className="app-promise muted small">
        <Lock aria-hidden />{' '}
        <span>
          <Trans>Your files never leave this tab</Trans>
        </span>
      </p>
      <CompareButton />
      <CopyAsCode />
      <HeaderTools />
    </header>
  )
}

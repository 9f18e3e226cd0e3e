import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { Lock } from 'lucide-react'
import type { ReactNode } from 'react'
import { RELEASES, type Release } from '../../core/model/scenario'
import { updateSetup, useScenario } from '../../state/scenario/scenario'
import { asCode } from '../../wording/as-code'
import { CompareButton } from '../advice/CompareButton'
import { CopyAsCode } from '../code/CopyAsCode'
import { LearnMenus } from '../lessons/LearnMenus'
import { HeaderTools } from './HeaderTools'

export function Header(): ReactNode {
  const spark = useScenario((scenario) => scenario.setup.spark)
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
      <select
        className="button"
        aria-label={t`Spark release`}
        value={spark}
        onChange={({ target }) => updateSetup((setup) => ({ ...setup, spark: target.value as Release }))}
      >
        {RELEASES.map((release) => (
          <option key={release} value={release}>
            {asCode(`Spark ${release}`)}
          </option>
        ))}
      </select>
      <CompareButton />
      <CopyAsCode />
      <HeaderTools />
    </header>
  )
}

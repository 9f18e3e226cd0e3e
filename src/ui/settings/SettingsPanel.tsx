import { Trans } from '@lingui/react/macro'
import { useState, type ReactNode } from 'react'
import { choiceOf } from '../../core/readers/traits'
import { useResults } from '../../state/queries/results'
import { useScenario } from '../../state/scenario/scenario'
import { slidersOf, viewOf } from '../readers/views'
import { Boundary } from '../shared/Boundary'
import { lazyPart } from '../shared/lazy-part'
import { LinkButton } from '../shared/LinkButton'
import { LineSettings } from './LineSettings'
import { LogSlider } from './LogSlider'
import './settings.css'

const AllSettings = lazyPart(() => import('./AllSettings'), 'AllSettings')

export function SettingsPanel(): ReactNode {
  const setup = useScenario((scenario) => scenario.setup)
  const overview = useResults((results) => results.lastOverview)
  const [isAllOpen, setAllOpen] = useState(false)
  const { Options } = viewOf(setup.read.api)
  return (
    <section className="settings stack" aria-labelledby="settings-title">
      <h2 id="settings-title" className="eyebrow">
        <Trans>Settings</Trans>
      </h2>
      {slidersOf(setup, overview).map((spec) => (
        <LogSlider key={spec.name} spec={spec} />
      ))}
      <div className="more-settings stack">
        <Boundary>{Options && <Options />}</Boundary>
        {!choiceOf(setup.read).isBinary && <LineSettings />}
        <p>
          <LinkButton onClick={() => setAllOpen(true)}>
            <Trans>All settings…</Trans>
          </LinkButton>
        </p>
      </div>
      <Boundary>{isAllOpen && <AllSettings onClose={() => setAllOpen(false)} />}</Boundary>
    </section>
  )
}

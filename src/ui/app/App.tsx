import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { useEffect, type ReactNode } from 'react'
import { useLanguage } from '../../state/view/language'
import { useScenario } from '../../state/scenario/scenario'
import { useTemporary } from '../../state/workspace/temporary'
import { FilesPanel } from '../files/FilesPanel'
import { LessonCoach } from '../lessons/LessonCoach'
import { SettingsPanel } from '../settings/SettingsPanel'
import { Answers } from '../shared/Answers'
import { Boundary } from '../shared/Boundary'
import { Later } from '../shared/Later'
import { lazyPart } from '../shared/lazy-part'
import { WhyPanel } from '../why/WhyPanel'
import './app.css'
import { CallBar } from './CallBar'
import { Header } from './Header'
import { keepFocus } from './keep-focus'
import { Notices } from './Notices'
import { TabArea } from './TabArea'

const TemporaryBanner = lazyPart(() => import('../share/TemporaryBanner'), 'TemporaryBanner', { preload: true })
const Assumptions = lazyPart(() => import('../assumptions/Assumptions'), 'Assumptions')

export function App(): ReactNode {
  useLanguage()
  // Until then the settings are not yet the user's own, and a change to them would be lost.
  const isOpen = useScenario((scenario) => scenario.revision > 0)
  const isTemporary = useTemporary(({ temporary }) => !!temporary)
  useEffect(() => keepFocus(), [])
  return (
    <div className="app" data-temporary={isTemporary || undefined}>
      <Header />
      <div className="app-banners">
        <Boundary>{isTemporary && <TemporaryBanner />}</Boundary>
        <Boundary>
          <LessonCoach />
        </Boundary>
      </div>
      <aside className="app-left stack" aria-label={t`Settings and files`}>
        <Boundary>{isOpen && <SettingsPanel />}</Boundary>
        <Boundary>
          <FilesPanel />
        </Boundary>
      </aside>
      <main className="app-main">
        {isOpen ? (
          <CallBar />
        ) : (
          <p className="call-head muted">
            <Trans>Opening your workspace…</Trans>
          </p>
        )}
        <div className="app-assumptions">
          <Later>
            <Answers>
              <Assumptions />
            </Answers>
          </Later>
        </div>
        <div id="editor-dock" />
        <TabArea />
      </main>
      <aside className="app-right" aria-label={t`Explanation`} tabIndex={0}>
        <Boundary>
          <Answers>
            <WhyPanel />
          </Answers>
        </Boundary>
      </aside>
      <Notices />
    </div>
  )
}

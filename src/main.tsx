import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { tellOfBusyPort } from './state/app/busy-port'
import { startLanguage } from './state/view/language'
import { useMode } from './state/view/mode'
import { followLinks } from './state/share/share'
import { start } from './state/app/start'
import { followTheme } from './state/view/theme'
import './ui/styles/index.css'
import { App } from './ui/app/App'
import './ui/app/unstarted.css'
import './ui/app/modes.css'

/** Fetching the whole app must not hold up the first picture. */
const INSTALL_AFTER_MS = 3000

async function install(): Promise<void> {
  // Without a network there is nothing to fetch, and the next visit tries again.
  const updates = await import('./state/app/updates').catch(() => undefined)
  updates?.cacheForOffline()
}

followTheme()
// The language comes first, because opening the workspace or a link can already have something to say.
void startLanguage().then(() => {
  void followLinks(start()).then(() => {
    // A course page's reader has not asked for the app.
    if (useMode.getState().mode.startsWith('embed')) return
    void tellOfBusyPort()
    setTimeout(install, INSTALL_AFTER_MS)
  })
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  )
})

import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { tellOfBusyPort } from './state/busy-port'
import { useMode } from './state/mode'
import { followLinks } from './state/share'
import { start } from './state/start'
import { followTheme } from './state/theme'
import { activateLanguage } from './wording/languages'
import './ui/styles/index.css'
import { App } from './ui/app/App'
import './ui/app/unstarted.css'
import './ui/share/modes.css'

/** Fetching the whole app must not hold up the first picture. */
const INSTALL_AFTER_MS = 3000

async function install(): Promise<void> {
  // Without a network there is nothing to fetch, and the next visit tries again.
  const updates = await import('./state/updates').catch(() => undefined)
  updates?.keepOffline()
}

followTheme()
void followLinks(start()).then(() => {
  // A course page's reader has not asked for the app.
  if (useMode.getState().mode === 'embed') return
  void tellOfBusyPort()
  setTimeout(install, INSTALL_AFTER_MS)
})
void activateLanguage(navigator.languages).then((locale) => {
  document.documentElement.lang = locale
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  )
})

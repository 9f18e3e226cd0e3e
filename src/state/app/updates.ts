/// <reference types="vite-plugin-pwa/vanillajs" />
import { t } from '@lingui/core/macro'
import { registerSW } from 'virtual:pwa-register'
import { notify, withdraw } from '../notices/notices'

const CHECK_EVERY_MS = 60 * 60_000

/** Caches the app for use offline, and says when a new version has been fetched. */
export function cacheForOffline(): void {
  let registration: ServiceWorkerRegistration | undefined

  function reload(): void {
    // Another tab may have let the new version in already.
    if (!registration?.waiting) return location.reload()
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload())
    void activate()
  }

  const action = { label: t`Reload`, run: reload }
  function offer(): void {
    withdraw(action)
    notify({ tone: 'info', text: t`A new version of Splitscope is ready.`, action })
  }

  const activate = registerSW({
    onRegisteredSW(_, registered) {
      registration = registered
      // A check fails while offline, which is no news.
      setInterval(() => registration?.update().catch(() => {}), CHECK_EVERY_MS)
    },
    onNeedRefresh: offer,
    // A tab reloads only when its own user says so, since a temporary workspace and dropped files do not outlast that.
    onNeedReload: offer,
  })
}

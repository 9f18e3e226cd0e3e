import { t } from '@lingui/core/macro'
import { notify } from '../notices/notices'

/** Says where the user's files are, if the splitscope command had to move to another port and so to another workspace. */
export async function tellOfBusyPort(): Promise<void> {
  if (import.meta.env.DEV || !['127.0.0.1', 'localhost'].includes(location.hostname)) return
  // The service worker does not cache this file, so the answer is from the server that is running now, if there is one.
  const launch = import(/* @vite-ignore */ new URL('launch.js', location.href).href)
  const { busyPort }: { busyPort?: number } = await launch.catch(() => ({}))
  if (!busyPort) return
  const usual = `http://${location.hostname}:${busyPort}/`
  const { port } = location
  notify({
    tone: 'info',
    text: t`Port ${busyPort} was busy, so Splitscope is on port ${port}. Your browser keeps a separate workspace for each port: files that you saved before are still at ${usual}, and files that you save here stay on port ${port}. If another program is using port ${busyPort}, stop it and run splitscope again.`,
    action: { label: t`Open port ${busyPort}`, run: () => open(usual, '_blank', 'noopener') },
  })
}

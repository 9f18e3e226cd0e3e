import { parseCourseFragment, parseFragment, printCourseFragment } from '../../share/fragment'
import { errorText } from '../../wording/failures'
import { setMode, useMode } from '../view/mode'
import { notify } from '../notices/notices'
import { showTab, useView } from '../view/view'
import { closeTemporary, useTemporary, type TemporaryWorkspace } from '../workspace/temporary'
import type * as Open from './open'

/** Gives `undefined` if code that the opening needs cannot be fetched, and says so. */
export async function opening<Result>(work: (open: typeof Open) => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work(await import('./open'))
  } catch (error) {
    notify({ tone: 'error', text: errorText(error) })
  }
}

const linkIn = (hash: string): { isEmbed: boolean } | undefined => parseFragment(hash) ?? parseCourseFragment(hash)

/** An address that holds a link follows a lesson from step to step, and loses the link when its workspace ends. */
function updateAddress(temporary?: TemporaryWorkspace): void {
  const present = linkIn(location.hash)
  if (!present) return
  if (temporary?.link) history.replaceState(null, '', printCourseFragment(temporary.link, present.isEmbed))
  else if (temporary?.kind !== 'link' && temporary?.kind !== 'exercise')
    history.replaceState(null, '', location.pathname + location.search)
}

/** Shows what the address says: a link's scenario, or without one the user's own workspace. */
async function followAddress(): Promise<void> {
  const { hash } = location
  const link = linkIn(hash)
  if (link?.isEmbed) setMode('embed')
  else if (useMode.getState().mode.startsWith('embed')) setMode('explore')
  if (link) {
    if ((await opening(({ openLink }) => openLink(hash))) && link.isEmbed) setMode('embedded-lesson')
    return
  }
  const { temporary } = useTemporary.getState()
  if (temporary && temporary.kind !== 'file' && temporary.kind !== 'example') await closeTemporary()
}

/** Opens links, now and whenever the address changes. The link stays in the address for as long as its workspace is open. */
export async function followLinks(started: Promise<void>): Promise<void> {
  const root = document.documentElement
  // The receiver's own files must not flash up on a projector or a course page.
  root.toggleAttribute('data-opening', !!linkIn(location.hash))
  await started
  // One at a time, so that the last address wins.
  let following = followAddress()
  addEventListener('hashchange', () => (following = following.then(followAddress)))
  useTemporary.subscribe(({ temporary }, before) => {
    if (temporary !== before.temporary) updateAddress(temporary)
  })
  // An embed has no tabs to come back by.
  useView.subscribe(({ tab }) => {
    const isPicture = useMode.getState().mode === 'embed' && useTemporary.getState().temporary?.kind === 'link'
    if (isPicture && tab !== 'splits') showTab('splits')
  })
  await following
  root.removeAttribute('data-opening')
}

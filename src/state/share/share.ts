import { t } from '@lingui/core/macro'
import { parseCourseFragment, parseFragment, printCourseFragment } from '../../share/fragment'
import type { LinkView } from '../../share/link'
import { failureText } from '../../wording/failures'
import { ask } from '../worker/ask'
import { setMode, useMode } from '../view/mode'
import { notify } from '../notices/notices'
import { clampRange } from '../view/places'
import { TABS, showTab, useView } from '../view/view'
import { closeTemporary, openTemporary, useTemporary, type TemporaryWorkspace } from '../workspace/temporary'

/** Takes as much of a link's view as its scenario has. */
async function showView({ tab, split, byte, range, openPartition }: LinkView): Promise<void> {
  useView.setState({ tab: TABS.find((name) => name === tab) ?? 'splits' })
  const [overview, place] = await Promise.all([ask('plan.overview', null), byte && ask('map.place', byte)])
  if (overview.kind !== 'answered') return
  const { totalSize, partitionCount } = overview.answer
  useView.setState((view) => ({
    split: split ?? view.split,
    byte: place?.kind === 'answered' ? byte : undefined,
    range: range ? clampRange(range[0], range[1] - range[0], totalSize) : null,
    openPartition: (openPartition ?? Infinity) < partitionCount ? openPartition : undefined,
  }))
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

function refuse(reason: string): void {
  notify({ tone: 'error', text: t`This link cannot be opened. ${reason}` })
}

/** Gives whether a lesson or an exercise was opened. */
async function openLink(hash: string): Promise<boolean> {
  const course = parseCourseFragment(hash)
  if (course) {
    if (await (await import('../lessons/course-links')).openCourseLink(course)) return true
    refuse(t`It names a lesson, a step or an exercise that Splitscope does not have.`)
    return false
  }
  const fragment = parseFragment(hash)!
  const outcome = await ask('share.readLink', fragment)
  if (location.hash !== hash) return false
  if (outcome.kind === 'failed') refuse(failureText(outcome.failure))
  if (outcome.kind !== 'answered') return false
  const { scenario, view } = outcome.answer
  if (fragment.question) {
    const { openExercise } = await import('../lessons/exercise')
    return openExercise({ scenario, question: fragment.question })
  }
  if (await openTemporary('link', scenario.name ?? '', scenario)) await showView(view)
  return false
}

/** Shows what the address says: a link's scenario, or without one the user's own workspace. */
async function followAddress(): Promise<void> {
  const { hash } = location
  const link = linkIn(hash)
  if (link?.isEmbed) setMode('embed')
  else if (useMode.getState().mode.startsWith('embed')) setMode('explore')
  if (link) {
    if ((await openLink(hash)) && link.isEmbed) setMode('embedded-lesson')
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

export async function openScenarioFile(file: File): Promise<void> {
  const outcome = await ask('share.readFile', file)
  if (outcome.kind === 'failed') {
    const [name, reason] = [file.name, failureText(outcome.failure)]
    notify({ tone: 'error', text: t`${name} cannot be opened as a scenario. ${reason}` })
  }
  if (outcome.kind === 'answered') await openTemporary('file', outcome.answer.name ?? file.name, outcome.answer)
}

import { t } from '@lingui/core/macro'
import { parseFragment } from '../../share/fragment'
import type { LinkView } from '../../share/link'
import { failureText } from '../../wording/failures'
import { ask } from '../worker/ask'
import { setMode, useMode } from '../view/mode'
import { notify } from '../notices/notices'
import { clampRange } from '../view/places'
import { TABS, showTab, useView } from '../view/view'
import { closeTemporary, openTemporary, useTemporary } from '../workspace/temporary'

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

function forgetLink(): void {
  if (parseFragment(location.hash)) history.replaceState(null, '', location.pathname + location.search)
}

/** Shows what the address says: a link's scenario, or without one the user's own workspace. */
async function followAddress(): Promise<void> {
  const { hash } = location
  const fragment = parseFragment(hash)
  if (fragment?.isEmbed) setMode('embed')
  else if (useMode.getState().mode === 'embed') setMode('explore')
  if (!fragment) {
    if (useTemporary.getState().temporary?.kind === 'link') await closeTemporary()
    return
  }
  const outcome = await ask('share.readLink', fragment)
  if (location.hash !== hash) return
  if (outcome.kind === 'failed') {
    const reason = failureText(outcome.failure)
    notify({ tone: 'error', text: t`This link cannot be opened. ${reason}` })
  }
  if (outcome.kind !== 'answered') return
  const { scenario, view } = outcome.answer
  if (await openTemporary('link', scenario.name ?? '', scenario)) await showView(view)
}

/** Opens links, now and whenever the address changes. The link stays in the address for as long as its workspace is open. */
export async function followLinks(started: Promise<void>): Promise<void> {
  const root = document.documentElement
  // The receiver's own files must not flash up on a projector or a course page.
  root.toggleAttribute('data-opening', !!parseFragment(location.hash))
  await started
  // One at a time, so that the last address wins.
  let following = followAddress()
  addEventListener('hashchange', () => (following = following.then(followAddress)))
  useTemporary.subscribe(({ temporary }, before) => {
    if (temporary?.kind !== 'link' && temporary !== before.temporary) forgetLink()
  })
  // An embed has no tabs to come back by.
  useView.subscribe(({ tab }) => tab !== 'splits' && useMode.getState().mode === 'embed' && showTab('splits'))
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

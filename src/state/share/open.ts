// Opening a link or a scenario file, which a plain visit has no need of.
import { t } from '@lingui/core/macro'
import { parseCourseFragment, parseFragment } from '../../share/fragment'
import type { LinkView } from '../../share/link'
import { failureText } from '../../wording/failures'
import { notify } from '../notices/notices'
import { clampRange } from '../view/places'
import { TABS, useView } from '../view/view'
import { ask } from '../worker/ask'
import { openTemporary } from '../workspace/temporary'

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

function refuse(reason: string): void {
  notify({ tone: 'error', text: t`This link cannot be opened. ${reason}` })
}

/** Gives whether a lesson or an exercise was opened. */
export async function openLink(hash: string): Promise<boolean> {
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

export async function openScenarioFile(file: File): Promise<void> {
  const outcome = await ask('share.readFile', file)
  if (outcome.kind === 'failed') {
    const [name, reason] = [file.name, failureText(outcome.failure)]
    notify({ tone: 'error', text: t`${name} cannot be opened as a scenario. ${reason}` })
  }
  if (outcome.kind === 'answered') await openTemporary('file', outcome.answer.name ?? file.name, outcome.answer)
}

import { plural, t } from '@lingui/core/macro'
import { create } from 'zustand'
import { EXAMPLE } from '../../example/example'
import type { ExamplePlaces } from '../../example/example-places'
import { ownSizesOf } from '../../example/example-sizes'
import { setupOf, type Scenario } from '../../core/model/scenario'
import type { CourseLink } from '../../share/fragment'
import { failureText } from '../../wording/failures'
import type { AnswerOf } from '../../worker/protocol'
import type { Shown } from '../../worker/queries/temporary'
import { ask } from '../worker/ask'
import { notify } from '../notices/notices'
import { countAnyway } from '../queries/results'
import { openSetups, useScenario, type ScenarioState } from '../scenario/scenario'
import { resetView, useView, type View } from '../view/view'

/** A scenario that is not the user's own. Only the files that they make in it outlast it. */
export interface TemporaryWorkspace {
  kind: 'lesson' | 'exercise' | 'example' | 'link' | 'file'
  title: string
  scenario: Scenario
  /** The link that opens it, where a name is enough for that. */
  link?: CourseLink
  /** What to come back to. */
  home: { scenario: ScenarioState; view: View }
}

export const useTemporary = create<{ temporary?: TemporaryWorkspace }>(() => ({}))

let lastTurn: Promise<unknown> = Promise.resolve()

/** Runs `work` after all that came before it. Typing takes turns with changes of workspace, so no text lands in the wrong one. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const turn = lastTurn.then(work)
  lastTurn = turn.catch(() => {})
  return turn
}

/** The settings of a link or a scenario file are someone's real ones, unless it holds just the example. */
function shownOf(kind: TemporaryWorkspace['kind'], { files }: Scenario): Shown {
  const isExample =
    kind === 'lesson' || kind === 'example' || (files.length === 1 && files[0].path === EXAMPLE.files[0].path)
  return { files, isExample }
}

/** The files that the user has made in this temporary workspace. Only the page outlives a worker that crashes. */
let made: AnswerOf<'temporary.made'> | undefined

function confirmUnload(event: Event): void {
  event.preventDefault()
}

function setMade(latest: typeof made): void {
  made = latest
  if (made?.count) addEventListener('beforeunload', confirmUnload)
  else removeEventListener('beforeunload', confirmUnload)
}

useScenario.subscribe((now, before) => {
  if (now.filesRevision === before.filesRevision || !useTemporary.getState().temporary) return
  void ask('temporary.made', null).then((outcome) => outcome.kind === 'answered' && setMade(outcome.answer))
})

async function show(shown: Shown | null): Promise<ExamplePlaces | undefined> {
  const outcome = await ask('temporary.show', shown)
  if (outcome.kind === 'failed') {
    const reason = failureText(outcome.failure)
    const text = made?.count
      ? t`${reason} The files that you made are still here. To leave without them, delete them first.`
      : reason
    notify({ tone: 'error', text })
  }
  if (outcome.kind !== 'answered') return undefined
  const { examplePlaces, copied } = outcome.answer
  setMade(undefined)
  if (copied) {
    const { count, firstPath } = copied
    const text = plural(count, {
      one: `The file that you made is now in your own workspace, as ${firstPath}.`,
      other: `The # files that you made are now in your own workspace. The first is ${firstPath}.`,
    })
    notify({ tone: 'info', text })
  }
  return examplePlaces
}

export function openTemporary(
  kind: TemporaryWorkspace['kind'],
  title: string,
  scenario: Scenario,
  link?: CourseLink,
): Promise<boolean> {
  return inTurn(async () => {
    const examplePlaces = await show(shownOf(kind, scenario))
    if (!examplePlaces) return false
    const home = useTemporary.getState().temporary?.home ?? {
      scenario: useScenario.getState(),
      view: useView.getState(),
    }
    useTemporary.setState({ temporary: { kind, title, scenario, link, home } })
    openSetups({ setup: setupOf(scenario), aside: ownSizesOf(home.scenario) }, examplePlaces)
    // A scenario names its reader, and so has chosen how its files are read.
    countAnyway()
    resetView()
    return true
  })
}

/** Gives false if the temporary workspace stays open, because the files that the user made in it could not be copied. */
export function closeTemporary(): Promise<boolean> {
  return inTurn(async () => {
    const { temporary } = useTemporary.getState()
    if (!temporary) return true
    const examplePlaces = await show(null)
    if (!examplePlaces) return false
    openSetups(temporary.home.scenario, examplePlaces)
    useTemporary.setState({ temporary: undefined })
    useView.setState(temporary.home.view, true)
    return true
  })
}

/** Gives a worker that was started again what is on screen. */
export async function reopenTemporary(): Promise<void> {
  const { temporary } = useTemporary.getState()
  const shown = temporary ? { ...shownOf(temporary.kind, temporary.scenario), backup: made?.backup } : null
  const outcome = await ask('temporary.show', shown, { isOpening: true })
  const state = useScenario.getState()
  openSetups(state, outcome.kind === 'answered' ? outcome.answer.examplePlaces : state.examplePlaces)
}

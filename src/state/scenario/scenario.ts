import { create } from 'zustand'
import { EXAMPLE_FOLDER, type ExamplePlaces } from '../../example/example-places'
import { FIRST_SETUPS, changed, changedForUser, settled, type Setups } from '../../example/example-sizes'
import type { Setup } from '../../core/model/scenario'
import { withSetting } from '../../core/model/settings/conf'
import type { Setting } from '../../core/model/settings/setting'
import { withOption, type FrameOption } from '../../core/model/settings/read-options'
import { fitOutput } from '../../core/readers/fit-output'

interface History {
  past: Setups[]
  future: Setups[]
}

export interface ScenarioState extends Setups, History {
  examplePlaces: ExamplePlaces
  /** Rises whenever the setup or the files change. Nothing is asked while it is 0. */
  revision: number
  /** Rises whenever the files change. */
  filesRevision: number
}

export const useScenario = create<ScenarioState>(() => ({
  ...FIRST_SETUPS,
  examplePlaces: [EXAMPLE_FOLDER],
  past: [],
  future: [],
  revision: 0,
  filesRevision: 0,
}))

const UNDO_STEPS = 200
const GESTURE_GAP_MS = 800
let lastGesture: { name?: string; at: number } = { at: 0 }

let isHeld = false

/** Until it is released, a gesture goes on through any pause. So one drag is one undo. */
export function holdGesture(): () => void {
  const setHeld = (held: boolean): void => void ([isHeld, lastGesture] = [held, { at: 0 }])
  setHeld(true)
  return () => setHeld(false)
}

/** Changes that follow closely under one `gesture`, such as the steps of a slider, are undone together. */
export function updateSetups(change: (setups: Setups, places: ExamplePlaces) => Setups, gesture?: string): void {
  const { setup, aside, examplePlaces, past, revision } = useScenario.getState()
  const before = { setup, aside }
  const after = change(before, examplePlaces)
  if (JSON.stringify(after) === JSON.stringify(before)) return
  const goesOn =
    gesture !== undefined &&
    lastGesture.name === gesture &&
    (isHeld || performance.now() - lastGesture.at < GESTURE_GAP_MS)
  lastGesture = { name: gesture, at: performance.now() }
  useScenario.setState({
    ...after,
    past: goesOn ? past : [...past, before].slice(-UNDO_STEPS),
    future: [],
    revision: revision + 1,
  })
}

/** `change` may be called twice. */
export function updateSetup(change: (setup: Setup) => Setup, gesture?: string): void {
  updateSetups((setups, places) => changed(setups, places, (setup) => fitOutput(setup, change(setup))), gesture)
}

/** For settings that describe the user's own cluster: they reach the user's files even if the example is shown. */
export function updateOwnSetup(change: (setup: Setup) => Setup): void {
  updateSetups((setups, places) => changedForUser(setups, places, change))
}

export function setSetting(row: Setting, value: string | number | boolean | undefined): void {
  updateSetup((setup) => withSetting(setup, row, value), row.key)
}

export function setOption(name: FrameOption, value: string | undefined): void {
  updateSetup((setup) => withOption(setup, name, value), name)
}

export function setRead(change: Partial<Setup['read']>, gesture?: string): void {
  updateSetup((setup) => ({ ...setup, read: { ...setup.read, ...change } }), gesture)
}

/** The files may have changed since `setups` were in force. */
function restore(setups: Setups, { past, future }: History, newPlaces?: ExamplePlaces): void {
  lastGesture = { at: 0 }
  useScenario.setState(({ revision, filesRevision, examplePlaces }) => ({
    ...settled(setups, newPlaces ?? examplePlaces),
    examplePlaces: newPlaces ?? examplePlaces,
    past,
    future,
    revision: revision + 1,
    filesRevision: filesRevision + (newPlaces ? 1 : 0),
  }))
}

/** Takes up another workspace's setups, with their own history. */
export function openSetups(
  { past = [], future = [], ...setups }: Setups & Partial<History>,
  places: ExamplePlaces,
): void {
  restore(setups, { past, future }, places)
}

/** Gives a way back to the present setups that leaves nothing to redo. That tells whether they had changed. */
export function markSetups(): () => boolean {
  const { setup, aside, past, future, filesRevision } = useScenario.getState()
  return () => {
    const now = useScenario.getState()
    const hasChanged = now.filesRevision === filesRevision && (now.setup !== setup || now.aside !== aside)
    if (hasChanged) restore({ setup, aside }, { past, future })
    return hasChanged
  }
}

export function undo(): void {
  const { setup, aside, past, future } = useScenario.getState()
  if (past.length > 0) restore(past.at(-1)!, { past: past.slice(0, -1), future: [{ setup, aside }, ...future] })
}

export function redo(): void {
  const { setup, aside, past, future } = useScenario.getState()
  if (future.length > 0) restore(future[0], { past: [...past, { setup, aside }], future: future.slice(1) })
}

export function filesChanged(examplePlaces: ExamplePlaces): void {
  useScenario.setState((state) => {
    const { revision, filesRevision } = state
    if (revision === 0) return {}
    return { ...settled(state, examplePlaces), examplePlaces, revision: revision + 1, filesRevision: filesRevision + 1 }
  })
}

import { create } from 'zustand'
import { adopted, savedSetupOf, type SavedSetup } from '../../example/example-sizes'
import type { StorageProblem } from '../../worker/files/home'
import { asCode } from '../../wording/as-code'
import { ask } from '../worker/ask'
import { answered } from '../notices/notices'
import { updateSetups, useScenario } from '../scenario/scenario'
import { useTemporary } from './temporary'

interface StorageState {
  storageProblem?: StorageProblem
  usedBytes?: number
  /** Whether the browser has promised not to clear the files when the disk runs low. */
  isPersistent?: boolean
}

export const useStorage = create<StorageState>(() => ({}))

/** Whether what is put on the virtual HDFS now outlasts the tab. */
export function useIsSaved(): boolean {
  const isTemporary = useTemporary(({ temporary }) => !!temporary)
  return useStorage(({ storageProblem }) => !storageProblem) && !isTemporary
}

const TAB_SETUP_KEY = asCode('splitscope setup')
/** So that a slider is not followed by a write for every step. */
const WRITE_GAP_MS = 150

/** Each tab reloads to its own setup, whatever other tabs have stored since. */
export function tabSetup(): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(TAB_SETUP_KEY)!)
  } catch {
    return undefined
  }
}

let isSaving = false
let isWriting = false
let unwritten: SavedSetup | undefined

async function save(setup: SavedSetup): Promise<void> {
  try {
    sessionStorage.setItem(TAB_SETUP_KEY, JSON.stringify(setup))
  } catch {
    // A reload then takes the setup from the database.
  }
  unwritten = setup
  if (isWriting) return
  for (isWriting = true; unwritten; await new Promise((resume) => setTimeout(resume, WRITE_GAP_MS))) {
    const latest = unwritten
    unwritten = undefined
    // With a full quota the last setup stays; that is no reason to interrupt a slider.
    await ask('files.saveSetup', latest)
  }
  isWriting = false
}

/** Saves each change to the user's own setup, and none to a temporary workspace's. */
export function saveSetups(): void {
  if (isSaving) return
  isSaving = true
  useScenario.subscribe((now, before) => {
    // What follows from a change of the files is worked out again when they are opened.
    const isChange = now.revision !== before.revision && now.filesRevision === before.filesRevision
    if (isChange && !useTemporary.getState().temporary) void save(savedSetupOf(now))
  })
}

/** Takes up a setup that was exported. The one that was open stays one undo away. */
export async function adoptSetup(saved: SavedSetup): Promise<void> {
  // The news of the files that came with it may still be on its way.
  const places = await ask('temporary.examplePlaces', null)
  if (answered(places)) updateSetups((present) => adopted(saved, places.answer, present))
}

/** Pages from plain http have no `navigator.storage`. */
export async function measureStorage(): Promise<void> {
  const [estimate, isPersistent] = await Promise.allSettled([
    navigator.storage?.estimate(),
    navigator.storage?.persisted(),
  ])
  useStorage.setState({
    usedBytes: estimate.status === 'fulfilled' ? estimate.value?.usage : undefined,
    isPersistent: isPersistent.status === 'fulfilled' && isPersistent.value,
  })
}

let hasAsked = false

/** Firefox asks the user for permission, so this waits until something of theirs is saved. */
export function askToPersist(): void {
  if (hasAsked || useStorage.getState().storageProblem || useTemporary.getState().temporary) return
  hasAsked = true
  navigator.storage?.persist().then(measureStorage, () => {})
}

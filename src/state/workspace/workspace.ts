import { t } from '@lingui/core/macro'
import { withSetting } from '../../core/model/settings/conf'
import { LOCAL_BLOCK_SIZE } from '../../core/model/settings/rows/splitting'
import { FIRST_SETUPS, adopted, type SavedSetup } from '../../example/example-sizes'
import type { DroppedItem } from '../../worker/files/drops'
import { ask } from '../worker/ask'
import { runPageWork } from '../worker/work'
import { answered, notify } from '../notices/notices'
import { openSetups } from '../scenario/scenario'
import { readFiles } from './input'
import { lookUpSizes } from './look-up-sizes'
import { followStorage, unloggedDeletes } from './news'
import { saveSetups, tabSetup, useStorage } from './storage'
import { closeTemporary } from './temporary'

/** Only the page outlives a worker that crashes, so it holds on to what was dropped. */
const droppedFiles = new Map<string, File>()

/** Opens the user's files in a worker that has just started, and gives the setup that they were left with. */
export async function openWorkspace(): Promise<SavedSetup | undefined> {
  const outcome = await ask('files.open', { dropped: droppedFiles, tabSetup: tabSetup(), unlogged: unloggedDeletes() })
  if (!answered(outcome)) return undefined
  const { setup, storageProblem } = outcome.answer
  useStorage.setState({ storageProblem })
  void followStorage()
  if (!storageProblem || storageProblem === 'private') saveSetups()
  return setup
}

/** Opens the user's files, and the setup that they were left with. */
export async function resumeWorkspace(): Promise<void> {
  const saved = await openWorkspace()
  const outcome = await ask('temporary.examplePlaces', null, { isOpening: true })
  const places = answered(outcome) ? outcome.answer : []
  openSetups(saved ? adopted(saved, places, FIRST_SETUPS) : FIRST_SETUPS, places)
}

/** A small drop waits for this, so that the last drop is the one that stays the input. */
let sizesLookedUp = Promise.resolve()

/** Dropped files become the input at once, with the local block size that Spark would use. */
export function dropFiles(items: DroppedItem[]): Promise<void> {
  return runPageWork(t`Adding the files`, async (signal, report) => {
    await (sizesLookedUp = sizesLookedUp.then(() => lookUpSizes(items, signal, report)))
    if (!signal.aborted && (await closeTemporary())) await takeDrop(items, signal)
  })
}

async function takeDrop(items: DroppedItem[], signal: AbortSignal): Promise<void> {
  const outcome = await ask('files.drop', items, { signal })
  if (!answered(outcome)) return
  const { paths, input, reattachesInput, hasFolders, renamed } = outcome.answer
  items.flatMap(({ files }) => files).forEach(({ file }, index) => droppedFiles.set(paths[index], file))
  if (input === undefined) {
    const [{ name }] = items
    const text =
      items.length > 1 || hasFolders
        ? t`Every file in this drop is hidden: Spark skips names that start with _ or a dot.`
        : t`${name} is hidden: Spark skips names that start with _ or a dot.`
    return notify({ tone: 'error', text })
  }
  const [newName] = renamed
  if (newName) notify({ tone: 'info', text: t`Two dropped items had the same name, so one is shown as ${newName}.` })
  // Giving the input its bytes back is no reason to undo what was tried on it.
  if (reattachesInput) return
  await readFiles(input, (setup) => withSetting(setup, LOCAL_BLOCK_SIZE, undefined))
}

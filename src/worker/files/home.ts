import { InputError } from '../../core/model/errors'
import { UNHURRIED } from '../../core/model/job'
import type { SavedSetup } from '../../example/example-sizes'
import { setupOf } from '../../core/model/scenario'
import { StoredWorkspace } from '../../stores/stored/stored-workspace'
import type { UnloggedDeletes } from '../../stores/stored/log'
import { MemoryWorkspace } from '../../stores/memory-workspace'
import type { Change } from '../../stores/workspace'
import type { Session } from '../session'
import { exampleFiles } from './example-files'

/**
 * Why the files will not outlast the tab. In a `private` window they are stored until the browser erases them with
 * it. Otherwise nothing is stored, and whatever was is left as it is.
 */
export type StorageProblem = 'private' | 'unavailable' | 'newer' | 'damaged'

export interface Opening {
  /** What was dropped into this tab, if an earlier worker stopped. */
  dropped: Map<string, File>
  /** The setup that this very tab had before a reload. */
  tabSetup?: unknown
  unlogged?: UnloggedDeletes
}

export interface Opened {
  setup?: SavedSetup
  storageProblem?: StorageProblem
}

/** A browser can leave a request to open its database unanswered for ever. */
const MAX_WAIT_MS = 8000

async function checked(saved: unknown): Promise<SavedSetup | undefined> {
  if (!saved) return undefined
  const { aside, ...setup } = saved as SavedSetup
  try {
    const { parseScenario } = await import('../../core/model/schema')
    return { ...setupOf(parseScenario(setup)), aside }
  } catch {
    return undefined
  }
}

export async function openHome(session: Session, { dropped, tabSetup, unlogged }: Opening): Promise<Opened> {
  const { database } = session
  let storageProblem: StorageProblem = 'unavailable'
  try {
    const silence = new Promise((_, reject) => setTimeout(reject, MAX_WAIT_MS))
    const lastSetup = await Promise.race([database.readSetup(), silence])
    const workspace = new StoredWorkspace(database, dropped, {
      onChanged: () => session.announceFiles(),
      onErased: () => session.news.publish({ type: 'erased' }),
      onUnlogged: (unlogged) => session.news.publish({ type: 'unlogged', unlogged }),
    })
    storageProblem = 'damaged'
    await workspace.open(unlogged)
    storageProblem = 'unavailable'
    if (workspace.revision === 0) {
      await workspace.apply(exampleFiles(), UNHURRIED).catch((error: unknown) => {
        // Unless another tab has just done the same.
        if (workspace.revision === 0) throw error
      })
    }
    session.home = workspace
    const setup = (await checked(tabSetup)) ?? (await checked(lastSetup))
    return { setup, storageProblem: (await database.refusesBlobs()) ? 'private' : undefined }
  } catch (error) {
    const drops = [...dropped].map(([path, file]): Change => ({
      op: 'put',
      path,
      content: { origin: 'dropped', size: file.size, file },
    }))
    session.home = new MemoryWorkspace()
    await session.home.apply([...exampleFiles(), ...drops], UNHURRIED)
    const isNewer = error instanceof InputError && error.refusal.code === 'newerStoredFormat'
    return { storageProblem: isNewer ? 'newer' : storageProblem }
  }
}

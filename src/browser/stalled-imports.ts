import { LoadError } from './load-error'

/** What the worker tells the page when an import fails. */
export const STALLED = 'stalled'

/** The page's answer, once the user has decided. */
export type Decision = 'retry' | 'giveUp'

let decision: Promise<Decision> | undefined

function askUser(): Promise<Decision> {
  return (decision ??= new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = ({ data }: MessageEvent<Decision>) => {
      decision = undefined
      port1.close()
      resolve(data)
    }
    postMessage(STALLED, { transfer: [port2] })
  }))
}

/**
 * The build puts this around each of the worker's `import()`s. Work whose code cannot be fetched waits for the user's
 * "Try again" and then goes on, so that a network cut is never remembered as a fault of a file or a scenario.
 */
export async function importOrStall<Module>(load: () => Promise<Module>): Promise<Module> {
  for (;;) {
    try {
      return await load()
    } catch (cause) {
      if ((await askUser()) === 'giveUp') throw new LoadError(undefined, { cause })
    }
  }
}

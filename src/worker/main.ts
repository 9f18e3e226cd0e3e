import { expose } from 'comlink'
import { setBlockPool } from '../core/codecs/bzip2/pool'
import { bzip2Pool } from './bzip2-pool'
import { failureOf } from './failure'
import { startJob } from './jobs'
import type { WorkerApi, WorkerEvent } from './protocol'
import { queryNamed } from './queries'
import { Session } from './session'

let emit: (event: WorkerEvent) => void = () => {}
const session = new Session(() => emit({ type: 'filesChanged' }))
const running = new Map<number, AbortController>()

const api: WorkerApi = {
  listen(onEvent) {
    emit = onEvent
  },
  configure: (setup) => session.configure(setup),
  cancel: (id) => running.get(id)?.abort(),
  async run(id, name, args) {
    const controller = new AbortController()
    running.set(id, controller)
    try {
      const query = await queryNamed(name)
      const job = startJob(controller.signal, (value) => emit({ type: 'progress', id, value }))
      return { kind: 'answered', answer: await query(session, args as never, job) }
    } catch (error) {
      return controller.signal.aborted ? { kind: 'cancelled' } : { kind: 'failed', failure: failureOf(error) }
    } finally {
      running.delete(id)
      session.announceFiles()
    }
  },
}

setBlockPool(bzip2Pool())
expose(api)

import { expose } from 'comlink'
import { setBlockPool } from '../core/codecs/bzip2/pool'
import { bzip2Pool } from './bzip2-pool'
import { examplePlacesOf } from './example-places'
import { failureOf } from '../core/model/failure'
import type { Setup } from '../core/model/scenario'
import { loadReader } from '../core/readers/readers'
import { Jobs } from './jobs'
import type { WorkerApi, WorkerEvent } from './protocol'
import { queryNamed } from './queries'
import { Session } from './session'

let emit: (event: WorkerEvent) => void = () => {}
const session: Session = new Session(() =>
  emit({ type: 'filesChanged', examplePlaces: examplePlacesOf(session.workspace) }),
)
const jobs = new Jobs()

let latest: Setup | undefined

/** The page may send another setup meanwhile, which may need other code. */
async function loadLatestReader(): Promise<void> {
  for (let loading; (loading = latest && loadReader(latest));) await loading
}

const api: WorkerApi = {
  listen(onEvent) {
    emit = onEvent
  },
  configure: (setup, takesAnyBytes) => session.configure((latest = setup), takesAnyBytes),
  cancel: (id) => jobs.cancel(id),
  rest: () => jobs.rest(),
  async run(id, name, args, isMoving) {
    const job = jobs.start(id, isMoving, (value) => emit({ type: 'progress', id, value }))
    try {
      const query = await queryNamed(name)
      await loadLatestReader()
      return { kind: 'answered', answer: await query(session, args as never, job) }
    } catch (error) {
      return job.signal.aborted ? { kind: 'cancelled' } : { kind: 'failed', failure: failureOf(error) }
    } finally {
      jobs.end(id)
      session.announceFiles()
    }
  },
}

setBlockPool(bzip2Pool())
expose(api)

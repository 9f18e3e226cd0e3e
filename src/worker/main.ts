import { expose } from 'comlink'
import { setBlockPool } from '../core/codecs/bzip2/pool'
import { bzip2Pool } from './bzip2-pool'
import { examplePlacesOf } from './example-places'
import { failureOf } from '../core/model/failure'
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

/** It takes effect once its reader's code is here, so that a query that is under way never meets a reader without code. */
let sent: Parameters<Session['configure']> | undefined

/** The page may send another setup meanwhile, which may need other code. */
async function takeSentSetup(): Promise<void> {
  for (let loading; (loading = sent && loadReader(sent[0]));) await loading
  if (sent) session.configure(...sent)
  sent = undefined
}

const api: WorkerApi = {
  listen(onEvent) {
    emit = onEvent
  },
  configure: (...given) => void (sent = given),
  cancel: (id) => jobs.cancel(id),
  rest: () => jobs.rest(),
  async run(id, name, args, isMoving) {
    const job = jobs.start(id, isMoving, (value) => emit({ type: 'progress', id, value }))
    try {
      const query = await queryNamed(name)
      await takeSentSetup()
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

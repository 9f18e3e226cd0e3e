import workerPath from '../../worker/entry?worker&url'
import { spawn } from '../../browser/spawn'
import { STALLED } from '../../browser/stalled-imports'
import { offerRetry } from './load-failures'

export function spawnWorker(): Worker {
  const worker = spawn(workerPath)
  worker.addEventListener('message', ({ data, ports }) => {
    if (data === STALLED) void offerRetry().then((decision) => ports[0].postMessage(decision))
  })
  return worker
}

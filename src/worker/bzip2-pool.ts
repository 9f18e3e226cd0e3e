import { transfer, wrap } from 'comlink'
import type { BlockPool, Decode } from '../core/codecs/bzip2/pool'
import workerPath from './bzip2-worker?worker&url'
import { spawn } from '../browser/spawn'

/** More would outrun the one thread that finds the lines. */
const MAX_WORKERS = 6
/** A decoder holds about 10 MB, which is given back after this. */
const IDLE_MS = 10_000

interface Member {
  decode: Decode
  /** One for each block that it has been given and not yet returned. */
  rejects: Set<(error: Error) => void>
}

/** Decodes bzip2 blocks on the machine's cores. Workers start only when there is a block for them. */
export function bzip2Pool(): BlockPool {
  const size = Math.min(navigator.hardwareConcurrency, MAX_WORKERS)
  const members = new Set<Member>()

  function start(): Member {
    const worker = spawn(workerPath)
    const decode = wrap<Decode>(worker)
    const rejects: Member['rejects'] = new Set()
    let idleTimer: ReturnType<typeof setTimeout> | undefined
    const member: Member = {
      rejects,
      decode: (padded, startBit) =>
        new Promise((resolve, reject) => {
          clearTimeout(idleTimer)
          rejects.add(reject)
          decode(transfer(padded, [padded.buffer]), startBit)
            .finally(() => {
              rejects.delete(reject)
              if (rejects.size === 0) idleTimer = setTimeout(stop, IDLE_MS)
            })
            .then(resolve, reject)
        }),
    }
    function stop(): void {
      members.delete(member)
      worker.terminate()
    }
    worker.onerror = (event) => {
      // Else it would count as a crash of this worker too.
      event.preventDefault()
      stop()
      for (const reject of rejects) reject(new Error('A worker that decodes bzip2 stopped.'))
    }
    members.add(member)
    return member
  }

  return {
    // Two each, so that none waits for its next block.
    ahead: 2 * size,
    decode(padded, startBit) {
      const idlest = [...members].sort((a, b) => a.rejects.size - b.rejects.size).at(0)
      const member = idlest && (idlest.rejects.size === 0 || members.size === size) ? idlest : start()
      return member.decode(padded, startBit)
    },
  }
}

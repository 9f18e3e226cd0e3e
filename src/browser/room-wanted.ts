// Chromium counts a deleted piece against the quota while any page or worker has a Blob of it, even as garbage.

const CHANNEL = 'splitscope room wanted'
/** In Chromium 156, two buffers of this size started a collection at once. Their pages are never touched. */
const COLLECTION_BYTES = 128 * 2 ** 20

/** A Blob has no `close`, and an idle thread may not collect it for minutes. */
function promptCollection(): void {
  try {
    for (let left = 2; left > 0; left--) new ArrayBuffer(COLLECTION_BYTES)
  } catch {
    // An allocation fails only after a collection.
  }
}

/** Tells every listener, this thread's too, that a write is waiting for the room of deleted pieces. */
export function wantRoom(): void {
  const channel = new BroadcastChannel(CHANNEL)
  channel.postMessage(null)
  channel.close()
}

const holders = new Set<() => void>()

/** Once in each thread. Whenever room is wanted, its holders drop their Blobs, and its garbage is then collected. */
export function collectWhenRoomWanted(): void {
  try {
    new BroadcastChannel(CHANNEL).onmessage = () => {
      for (const letGo of holders) letGo()
      promptCollection()
    }
  } catch {
    // Firefox refuses a channel to a frame that may not use storage, and such a frame has no room to give.
  }
}

/** `letGo` can drop Blobs before each such collection. */
export function beforeCollection(letGo: () => void): void {
  holders.add(letGo)
}

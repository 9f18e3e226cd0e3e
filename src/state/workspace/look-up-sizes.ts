import type { DroppedItem } from '../../worker/files/drops'

const TURN_MS = 16

/** A message, unlike a timer, is neither clamped nor throttled in a background tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel()
  port2.postMessage(null)
  return new Promise((resume) => (port1.onmessage = resume)).then(() => port1.close())
}

/**
 * The browser stops the page while it looks up a file's size, and does so for all the files of a message at once. This has
 * it look them up in turns beforehand. `onTurn` hears the share that is done, if it takes more than one turn.
 */
export async function lookUpSizes(
  items: DroppedItem[],
  signal: AbortSignal,
  onTurn: (share: number) => void,
): Promise<void> {
  const files = items.flatMap(({ files }) => files)
  let turnStart = performance.now()
  for (const [nth, { file }] of files.entries()) {
    if (performance.now() - turnStart > TURN_MS) {
      onTurn(nth / files.length)
      await nextTask()
      turnStart = performance.now()
    }
    if (signal.aborted) return
    void file.size
  }
}

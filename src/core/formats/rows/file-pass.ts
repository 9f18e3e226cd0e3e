import { UNHURRIED } from '../../model/job'
import { openStream } from '../record-stream'
import { Pass } from '../text/content/pass'

/** A pass over each file's bytes from its start, expanded where it is compressed. */
export abstract class FilePass<Found> extends Pass<Found> {
  /** Each buffer comes with how much of the stored file has been read. The last is empty. */
  protected async *buffersOf(index: number): AsyncGenerator<[bytes: Uint8Array, storedBytes: number]> {
    const file = this.input.files[index]
    const { size } = file.node
    const stream = await openStream({ file, start: 0, length: size }, this.format, { takesAnyBuffers: true }, UNHURRIED)
    for (let [position, isLast] = [0, false]; !isLast;) {
      const bytes = await stream.fill()
      position += bytes.length
      isLast = bytes.length === 0
      yield [bytes, isLast ? size : Math.min(size, stream.stored ?? position)]
    }
  }
}

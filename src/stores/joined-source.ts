import { concatBytes, type ByteSource, type Bytes } from '../core/model/bytes/source'
import { entryAt } from '../core/splits/input'

interface Part {
  size: number
  /** Called once, when the part is first read. What it gives has a Blob. */
  open(): ByteSource
}

/** Parts end to end. Each is read by itself: Chromium streams one stored Blob twice as fast as a Blob made of several. */
export function joinedSource(parts: readonly Part[]): ByteSource {
  const offsets = [0]
  for (const { size } of parts) offsets.push(offsets.at(-1)! + size)
  const size = offsets.at(-1)!
  const opened: ByteSource[] = []
  const partAt = (index: number): ByteSource => (opened[index] ??= parts[index].open())
  let whole: Blob | undefined

  function* overlaps(start: number, end: number): Generator<[part: ByteSource, start: number, end: number]> {
    if (start >= Math.min(end, size)) return
    for (let index = entryAt(offsets, start); offsets[index] < Math.min(end, size); index++) {
      yield [partAt(index), Math.max(0, start - offsets[index]), end - offsets[index]]
    }
  }

  return {
    size,
    async read(start, end): Promise<Bytes> {
      const pieces = await Promise.all(Array.from(overlaps(start, end), ([part, from, to]) => part.read(from, to)))
      return pieces.length === 1 ? pieces[0] : concatBytes(pieces)
    },
    async *chunks(start, end) {
      for (const [part, from, to] of overlaps(start, end)) yield* part.chunks(from, to)
    },
    get blob() {
      return (whole ??= new Blob(parts.map((_, index) => partAt(index).blob!)))
    },
  }
}

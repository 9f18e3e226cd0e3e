import type { ByteSource, Bytes, ReleaseBytes } from './source'

/** In Chromium a file takes 0.36 ms of CPU in batches of 25, 0.29 ms in batches of 100, and 1.6 ms alone. */
export const FILES_PER_BATCH = 64
/** The browser reads a batch's files one after another, so it takes several batches to keep it busy. */
const BATCHES_AHEAD = 4
/** The batches ahead then hold at most 64 MiB. */
const MAX_SMALL_FILE_BYTES = 2 ** 18

/** A larger file is worth reads of its own. */
export const preloadIfSmall = (source?: ByteSource): ReleaseBytes | undefined =>
  source && source.size <= MAX_SMALL_FILE_BYTES ? source.preload?.(0, source.size) : undefined

/** For a loop that takes files one after another: it begins their reads a batch at a time, a few batches ahead. */
export class ReadAhead<Item> {
  private next = 0
  private readonly held: Array<{ nth: number; release: ReleaseBytes }> = []

  constructor(
    private readonly items: readonly Item[],
    private readonly begin: (item: Item) => ReleaseBytes | void,
  ) {}

  /** The loop has come to this item. */
  reach(nth: number): void {
    const { items, held } = this
    while (held.length > 0 && held[0].nth < nth) held.shift()!.release()
    this.next = Math.max(this.next, nth)
    if (this.next > nth + (BATCHES_AHEAD - 1) * FILES_PER_BATCH) return
    for (const end = Math.min(this.next + FILES_PER_BATCH, items.length); this.next < end; this.next++) {
      const release = this.begin(items[this.next])
      if (release) held.push({ nth: this.next, release })
    }
  }

  /** Call it whenever the loop stops, so that later reads see the files as they then are. */
  release(): void {
    for (const { release } of this.held.splice(0)) release()
    this.next = 0
  }
}

/** A file's first bytes. Those of many files share a read if they are asked for together. */
export function readOpening(source: ByteSource, length: number): Promise<Bytes> {
  const release = source.preload?.(0, length)
  return source.read(0, length).finally(release)
}

import type { ByteSource } from './source'

interface Entry<Value> {
  value: Promise<Value>
  weight: number
}

/** Caches what was worked out from places in files, up to a total weight in bytes. The least recently used goes first. */
export class SourceCache<Value> {
  /** Numbers stand in for the sources, so that the cache keeps no removed file alive. */
  private readonly ids = new WeakMap<ByteSource | Blob, number>()
  private nextId = 0
  private readonly entries = new Map<string, Entry<Value>>()
  private weight = 0

  constructor(
    private readonly maxWeight: number,
    private readonly weigh: (value: Value) => number,
  ) {}

  /** Callers share one `load`, so it must not stop when one of them is cancelled. A failed load is not cached. */
  get(source: ByteSource | Blob, place: number, load: () => Promise<Value>): Promise<Value> {
    const { ids, entries } = this
    if (!ids.has(source)) ids.set(source, this.nextId++)
    const key = `${ids.get(source)} ${place}`
    const entry = entries.get(key) ?? this.start(key, load())
    entries.delete(key)
    entries.set(key, entry)
    return entry.value
  }

  private start(key: string, value: Promise<Value>): Entry<Value> {
    const { entries } = this
    const entry = { value, weight: 0 }
    value.then(
      (loaded) => {
        if (entries.get(key) !== entry) return
        this.weight += entry.weight = this.weigh(loaded)
        for (const [oldest, { weight }] of entries) {
          if (this.weight <= this.maxWeight) break
          entries.delete(oldest)
          this.weight -= weight
        }
      },
      () => entries.get(key) === entry && entries.delete(key),
    )
    return entry
  }
}

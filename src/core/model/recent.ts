/** A cache that forgets what was used longest ago. */
export class Recent<Key, Value> {
  private readonly entries = new Map<Key, Value>()

  constructor(private readonly capacity: number) {}

  get(key: Key): Value | undefined {
    const value = this.entries.get(key)
    return value === undefined ? undefined : this.set(key, value)
  }

  set(key: Key, value: Value): Value {
    this.entries.delete(key)
    this.entries.set(key, value)
    if (this.entries.size > this.capacity) this.entries.delete(this.entries.keys().next().value!)
    return value
  }

  delete(key: Key): void {
    this.entries.delete(key)
  }

  obtain(key: Key, make: () => Value): Value {
    return this.get(key) ?? this.set(key, make())
  }
}

/** Works a value out once for each object, and keeps it for as long as that object lives. */
export function oncePer<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>()
  return (key) => {
    if (!made.has(key)) made.set(key, make(key))
    return made.get(key)!
  }
}

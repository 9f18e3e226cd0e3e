function ignore(): void {}

/** Gives a function that runs what it is handed in order, and at most `width` at once. */
export function inTurns(width: number): <Value>(run: () => Promise<Value>) => Promise<Value> {
  const latest: Array<Promise<void>> = []
  return (run) => {
    const value = latest.length < width ? run() : latest.shift()!.then(run)
    latest.push(value.then(ignore, ignore))
    return value
  }
}

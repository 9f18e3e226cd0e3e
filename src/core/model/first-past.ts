/** The first place from `low` and below `high` at which `isPast` holds. From there on it must always hold. */
export function firstPast(low: number, high: number, isPast: (place: number) => boolean): number {
  while (low < high) {
    const middle = (low + high) >>> 1
    if (isPast(middle)) high = middle
    else low = middle + 1
  }
  return low
}

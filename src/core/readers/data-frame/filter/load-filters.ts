// The first picture needs no code for filters, so it is fetched when a call first has one.
import type * as Filters from './prune'

let loaded: typeof Filters | undefined

/** `undefined` once it is there. */
export function loadFilters(): Promise<void> | undefined {
  return loaded ? undefined : import('./prune').then((filters) => void (loaded = filters))
}

export function filters(): typeof Filters {
  if (!loaded) throw new Error('loadReader must end before a filter is applied.')
  return loaded
}

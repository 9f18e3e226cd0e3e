// The first picture needs no code for tables, so it is fetched when a call first asks for it.
import type { Setup } from '../../model/scenario'
import type * as Tables from './tables'

let loaded: typeof Tables | undefined

export function needsTables({ read }: Setup): boolean {
  return (read.format ?? 'text') !== 'text' || (read.schema ?? read.filter) !== undefined
}

/** `undefined` once they are there. */
export function loadTables(): Promise<void> | undefined {
  return loaded ? undefined : import('./tables').then((tables) => void (loaded = tables))
}

export function tables(): typeof Tables {
  if (!loaded) throw new Error('loadReader must end before a table is read.')
  return loaded
}

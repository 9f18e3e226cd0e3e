import type { Lookup } from '../../fs/file-systems'
import { childPath } from '../../fs/path'
import type { VerdictKind } from '../../fs/trace'
import { atOnce, type Stepwise } from '../../model/stepwise'
import type { Group, VerdictTree } from './tree'

export interface Tally {
  count: number
  /** The URI of one of them. */
  example: string
}

export interface ListingSummary {
  groups: Partial<Record<Group, number>>
  /** `repeated`: files that are in the input more than once. `colonKept`: kept files with a colon in their name. */
  tallies: Partial<Record<VerdictKind | 'repeated' | 'colonKept', Tally>>
}

export const summaryOf = (tree: VerdictTree): ListingSummary => atOnce(summarise(tree))

export function* summarise(tree: VerdictTree): Stepwise<ListingSummary> {
  const { groups, tallies }: ListingSummary = { groups: {}, tallies: {} }
  function add(kind: keyof typeof tallies, folderPath: string, name: string): void {
    const tally = (tallies[kind] ??= { count: 0, example: childPath(folderPath, name) })
    tally.count++
  }
  yield* tree.forEach(({ kind, times }, group, folderPath, name) => {
    if (group) groups[group] = (groups[group] ?? 0) + 1
    add(kind, folderPath, name)
    if (times) add('repeated', folderPath, name)
    if (kind === 'kept' && name.includes(':')) add('colonKept', folderPath, name)
  })
  return { groups, tallies }
}

interface InstanceUse {
  uri: string
  className: string
  isCached: boolean
  /** The calls that it answered, the one that made it included. */
  calls: number
}

export interface CacheSummary {
  hits: number
  misses: number
  /** Calls for a scheme whose cache is disabled. */
  bypasses: number
  instances: InstanceUse[]
}

export function cacheOf(lookups: Lookup[]): CacheSummary {
  const instances: InstanceUse[] = []
  for (const { instance, scheme, authority = '', className = '', cache } of lookups) {
    if (instance === undefined) continue
    instances[instance] ??= { uri: `${scheme}://${authority}`, className, isCached: cache !== 'disabled', calls: 0 }
    instances[instance].calls++
  }
  const count = (outcome: Lookup['cache']): number => lookups.filter(({ cache }) => cache === outcome).length
  return { hits: count('hit'), misses: count('miss'), bypasses: count('disabled'), instances }
}

import type { Query } from '../protocol'
import * as edge from './edge'
import * as files from './files'
import * as map from './map'
import * as partitions from './partitions'
import * as plan from './plan'
import * as temporary from './temporary'

/** All that the page can ask. What the first picture does not need is loaded when first asked for. */
export const QUERIES = {
  plan: async () => plan,
  map: async () => map,
  edge: async () => edge,
  partitions: async () => partitions,
  files: async () => files,
  temporary: async () => temporary,
  findings: () => import('./findings'),
  editing: () => import('./editing'),
  paths: () => import('./paths'),
  bytes: () => import('./bytes'),
  codecs: () => import('./codecs'),
  groups: () => import('./groups'),
  tasks: () => import('./tasks'),
  save: () => import('./save'),
  writes: () => import('./writes'),
  assumptions: () => import('./assumptions'),
  readers: () => import('./readers'),
  imports: () => import('./imports'),
  advice: () => import('./advice'),
  calls: () => import('./calls'),
  lessons: () => import('./lessons'),
  share: () => import('./share'),
} satisfies Record<string, () => Promise<object>>

const modules = new Map<string, Promise<object>>()

export async function queryNamed(name: string): Promise<Query> {
  const [group, query] = name.split('.')
  const loading = modules.get(group) ?? QUERIES[group as keyof typeof QUERIES]()
  const loaded = await loading
  modules.set(group, loading)
  return (loaded as Record<string, Query>)[query]
}

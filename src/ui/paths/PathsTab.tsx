import { useState, type ReactNode } from 'react'
import type { ReadApi } from '../../core/model/scenario'
import { plural } from '../../core/model/sizes'
import { useScenario } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import type { PathsOverview } from '../../worker/queries/paths'
import { Problem } from '../shared/Problem'
import { Trail, type TrailStep } from '../shared/Trail'
import { CacheCard } from './CacheCard'
import { ListingCard } from './ListingCard'
import './paths.css'
import { PATHS_A_PAGE, ResolveCard } from './ResolveCard'

function trailOf(api: ReadApi, { inputCount, resolutions: [input], groups }: PathsOverview): TrailStep[] {
  const format = `${api === 'textFile' ? 'mapred' : 'mapreduce.lib.input'}.FileInputFormat`
  const [start, listing] =
    api === 'dataFrame'
      ? ['DataSource.checkAndGlobPathIfNecessary', 'InMemoryFileIndex.listLeafFiles']
      : [`${format}.listStatus`, 'FileSystem.listLocatedStatus']
  const { scheme, authority = '', className = 'no class' } = input?.lookup ?? {}
  return [
    { call: start, value: plural(inputCount, 'input path') },
    {
      call: 'Path.getFileSystem → FileSystem.get',
      value: scheme ? `${scheme}://${authority} gives ${className}` : 'not reached',
    },
    {
      call: 'FileSystem.globStatus',
      value:
        input?.matchCount === undefined
          ? 'no answer'
          : `${input.path} has ${plural(input.matchCount, 'match', 'matches')}`,
    },
    { call: listing, value: `${plural(groups.kept ?? 0, 'file')} kept` },
  ]
}

export function PathsTab(): ReactNode {
  const { api, path } = useScenario((scenario) => scenario.setup.read)
  const [page, setPage] = useState({ path, first: 0 })
  const first = page.path === path ? page.first : 0
  const { answer: paths, failure } = useQuery('paths.overview', { first, count: PATHS_A_PAGE })
  if (failure) return <Problem failure={failure} />
  if (!paths) return <p className="muted">Listing…</p>
  return (
    <>
      <ResolveCard paths={paths} first={first} onPage={(next) => setPage({ path, first: next })} />
      <ListingCard paths={paths} />
      <CacheCard paths={paths} />
      <Trail steps={trailOf(api, paths)} />
    </>
  )
}

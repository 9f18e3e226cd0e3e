import { Trans } from '@lingui/react/macro'
import { useState, type ReactNode } from 'react'
import { useScenario } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import { Problem } from '../shared/Problem'
import { CacheCard } from './CacheCard'
import { ListingCard } from './ListingCard'
import './paths.css'
import { PATHS_PER_PAGE, ResolveCard } from './ResolveCard'

export function PathsTab(): ReactNode {
  const read = useScenario((scenario) => scenario.setup.read)
  const { path } = read
  const [page, setPage] = useState({ path, first: 0 })
  const first = page.path === path ? page.first : 0
  const { answer: paths, failure } = useQuery('paths.overview', { first, count: PATHS_PER_PAGE })
  if (failure) return <Problem failure={failure} />
  if (!paths)
    return (
      <p className="muted">
        <Trans>Listing…</Trans>
      </p>
    )
  return (
    <>
      <ResolveCard paths={paths} first={first} onPage={(next) => setPage({ path, first: next })} />
      <ListingCard paths={paths} />
      <CacheCard paths={paths} />
    </>
  )
}

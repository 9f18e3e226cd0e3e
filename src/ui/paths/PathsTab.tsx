import { plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { useState, type ReactNode } from 'react'
import type { ReadCall } from '../../core/model/scenario'
import { useScenario } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import { asCode } from '../../wording/as-code'
import type { PathsOverview } from '../../worker/queries/paths'
import { tabsOf } from '../readers/tabs'
import { Problem } from '../shared/Problem'
import { Trail, type TrailStep } from '../shared/Trail'
import { CacheCard } from './CacheCard'
import { ListingCard } from './ListingCard'
import './paths.css'
import { PATHS_PER_PAGE, ResolveCard } from './ResolveCard'

function trailOf(read: ReadCall, { inputCount, resolutions: [input], groups }: PathsOverview): TrailStep[] {
  const { start, list } = tabsOf(read).listCalls
  const { scheme, authority = '', className, instance } = input?.lookup ?? {}
  const { path = '', matchCount } = input ?? {}
  const uri = `${scheme}://${authority}`
  const fileCount = groups.kept ?? 0
  return [
    { call: start, value: plural(inputCount, { one: '# input path', other: '# input paths' }) },
    {
      call: asCode('Path.getFileSystem → FileSystem.get'),
      value: !scheme
        ? t`not reached`
        : className
          ? t`${uri} gives ${className}`
          : instance === undefined
            ? t`${uri} gives no class`
            : t`${uri} gives your cluster’s own class`,
    },
    {
      call: 'FileSystem.globStatus',
      value:
        matchCount === undefined
          ? t`no result`
          : plural(matchCount, { one: `${path} has # match`, other: `${path} has # matches` }),
    },
    { call: list, value: plural(fileCount, { one: '# file included', other: '# files included' }) },
  ]
}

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
      <Trail steps={trailOf(read, paths)} />
    </>
  )
}

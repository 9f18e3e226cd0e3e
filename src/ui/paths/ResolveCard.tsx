import { plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { ChevronLeft, ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Resolution } from '../../core/explain/paths/resolution'
import type { Lookup } from '../../core/fs/file-systems'
import { implSetting } from '../../core/fs/scheme-settings'
import { DEFAULT_FS } from '../../core/model/settings/rows/listing'
import { formatCount } from '../../core/model/sizes'
import type { PathsOverview } from '../../worker/queries/paths'
import { Card } from '../shared/Card'
import { IconButton } from '../shared/IconButton'
import { visible } from '../shared/text'
import { Name } from './Name'
import { SettingBox } from './SettingBox'

export const PATHS_PER_PAGE = 3

interface Step {
  title: string
  value: string
  why: string
  fails?: boolean
}

export const simpleName = (className: string): string => className.slice(className.lastIndexOf('.') + 1)

function cacheStep(cache: NonNullable<Lookup['cache']>): Step {
  const title = t`Cache`
  if (cache === 'hit') return { title, value: t`hit`, why: t`reuses an instance` }
  if (cache === 'miss') return { title, value: t`miss`, why: t`makes an instance` }
  return { title, value: t`disabled`, why: t`a new instance each time` }
}

function matchStep({ isPattern, matchCount, fileCount = 0 }: Resolution): Step {
  const title = isPattern ? t`Glob` : t`Look up`
  if (matchCount === undefined) return { title, value: t`fails`, why: t`Spark stops here`, fails: true }
  const found = matchCount > 0 ? t`found` : t`not found`
  return {
    title,
    value: isPattern ? plural(matchCount, { one: '# match', other: '# matches' }) : found,
    why: plural(fileCount, { one: 'gives # file', other: 'gives # files' }),
    fails: matchCount === 0,
  }
}

function stepsOf(resolution: Resolution): Step[] {
  const { parts, lookup } = resolution
  if (!parts) return [{ title: t`Parse`, value: t`fails`, why: t`Hadoop cannot parse this path`, fails: true }]
  const { scheme, authority, cache, className, classFrom, instance } = lookup ?? {}
  if (!scheme || !cache) return []
  const source = (typed?: string): string => (typed === undefined ? t`from fs.defaultFS` : t`as typed`)
  const steps: Step[] = [
    { title: t`Scheme`, value: scheme, why: source(parts.scheme) },
    {
      title: t`Authority`,
      value: authority ?? t`none`,
      why: authority ? source(parts.authority) : t`no host is named`,
    },
    cacheStep(cache),
  ]
  if (className === undefined && instance !== undefined) {
    const own = { title: t`Class`, value: t`your cluster’s own`, why: t`the cluster is known to have this store` }
    return [...steps, own, matchStep(resolution)]
  }
  if (className === undefined)
    return [...steps, { title: t`Class`, value: t`none`, why: t`the scheme is unknown`, fails: true }]
  const setting = implSetting(scheme).key
  const origin = classFrom === 'setting' ? t`from ${setting}` : t`Hadoop’s default`
  const fails = instance === undefined
  steps.push({ title: t`Class`, value: simpleName(className), why: fails ? t`cannot be started` : origin, fails })
  return fails ? steps : [...steps, matchStep(resolution)]
}

/** The path as typed, and in full where that differs. */
function FullPath({ resolution }: { resolution: Resolution }): ReactNode {
  const { parts } = resolution
  const typed = <Name>{`"${resolution.typed}"`}</Name>
  if (!resolution.path || resolution.path === resolution.typed) return typed
  const path = <Name>{resolution.path}</Name>
  const isRelative = parts && !parts.path.startsWith('/') && parts.authority === undefined
  return isRelative ? (
    <Trans>
      {typed} <span className="muted">starts at the working folder, and so is</span> {path}
    </Trans>
  ) : (
    <Trans>
      {typed} <span className="muted">is</span> {path}
    </Trans>
  )
}

function Steps({ resolution }: { resolution: Resolution }): ReactNode {
  const steps = stepsOf(resolution)
  return (
    <li className="stack">
      <p>
        <FullPath resolution={resolution} />
      </p>
      {steps.length === 0 && (
        <p className="muted">
          <Trans>Spark stops before it asks for this path’s filesystem.</Trans>
        </p>
      )}
      {steps.length > 0 && (
        <dl className="path-steps">
          {steps.map(({ title, value, why, fails }) => (
            <div key={title} className={fails ? 'fails' : undefined}>
              <dt className="eyebrow">{title}</dt>
              <dd className="mono">{visible(value)}</dd>
              <dd className="muted small">{visible(why)}</dd>
            </div>
          ))}
        </dl>
      )}
    </li>
  )
}

interface ResolveCardProps {
  paths: PathsOverview
  first: number
  onPage(first: number): void
}

export function ResolveCard({
  paths: { inputCount, resolutions, stores },
  first,
  onPage,
}: ResolveCardProps): ReactNode {
  const end = first + PATHS_PER_PAGE
  const [from, to, total] = [first + 1, Math.min(end, inputCount), inputCount].map(formatCount)
  const pager = inputCount > PATHS_PER_PAGE && (
    <>
      <span className="muted small">
        <Trans>
          {from}–{to} of {total}
        </Trans>
      </span>
      <IconButton
        icon={ChevronLeft}
        label={t`Earlier inputs`}
        disabled={first === 0}
        onClick={() => onPage(first - PATHS_PER_PAGE)}
      />
      <IconButton
        icon={ChevronRight}
        label={t`Later inputs`}
        disabled={end >= inputCount}
        onClick={() => onPage(end)}
      />
    </>
  )
  return (
    <Card title={t`Which filesystem`} note={t`the scheme and authority decide`} actions={pager}>
      <ol className="path-inputs stack">
        {resolutions.map((resolution, index) => (
          <Steps key={index} resolution={resolution} />
        ))}
      </ol>
      <div className="path-controls">
        <SettingBox row={DEFAULT_FS} placeholder={DEFAULT_FS.byDefault} choices={stores} />
        <span className="muted small">
          <Trans>This filesystem is used for every path that names no scheme.</Trans>
        </span>
      </div>
    </Card>
  )
}

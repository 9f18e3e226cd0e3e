import { ChevronLeft, ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Resolution } from '../../core/explain/paths/resolution'
import { implSetting } from '../../core/fs/scheme-settings'
import { DEFAULT_FS } from '../../core/model/settings/rows/listing'
import { formatCount, plural } from '../../core/model/sizes'
import type { PathsOverview } from '../../worker/queries/paths'
import { Card } from '../shared/Card'
import { IconButton } from '../shared/IconButton'
import { visible } from '../shared/text'
import { Name } from './Name'
import { SettingBox } from './SettingBox'

export const PATHS_A_PAGE = 3

interface Step {
  title: string
  value: string
  why: string
  fails?: boolean
}

export const simpleName = (className: string): string => className.slice(className.lastIndexOf('.') + 1)

const CACHE_WORDS = { hit: 'reuses an instance', miss: 'makes an instance', disabled: 'a new instance each time' }

function stepsOf({ parts, lookup, isPattern, matchCount, fileCount = 0 }: Resolution): Step[] {
  if (!parts) return [{ title: 'Parse', value: 'fails', why: 'Hadoop cannot make a Path of it', fails: true }]
  const { scheme, authority, cache, className, classFrom, instance } = lookup ?? {}
  if (!scheme || !cache) return []
  const source = (typed?: string): string => (typed === undefined ? 'from fs.defaultFS' : 'as typed')
  const steps: Step[] = [
    { title: 'Scheme', value: scheme, why: source(parts.scheme) },
    { title: 'Authority', value: authority ?? 'none', why: authority ? source(parts.authority) : 'no host is named' },
    { title: 'Cache', value: cache, why: CACHE_WORDS[cache] },
  ]
  if (className === undefined)
    return [...steps, { title: 'Class', value: 'none', why: 'the scheme is unknown', fails: true }]
  const origin = classFrom === 'setting' ? `from ${implSetting(scheme).key}` : 'Hadoop’s default'
  const fails = instance === undefined
  steps.push({ title: 'Class', value: simpleName(className), why: fails ? 'cannot be started' : origin, fails })
  if (fails) return steps
  const title = isPattern ? 'Glob' : 'Look up'
  if (matchCount === undefined) return [...steps, { title, value: 'fails', why: 'Spark stops here', fails: true }]
  const value = isPattern ? plural(matchCount, 'match', 'matches') : matchCount > 0 ? 'found' : 'not found'
  return [...steps, { title, value, why: `gives ${plural(fileCount, 'file')}`, fails: matchCount === 0 }]
}

function Steps({ resolution }: { resolution: Resolution }): ReactNode {
  const { typed, path, parts } = resolution
  const steps = stepsOf(resolution)
  const isRelative = parts && !parts.path.startsWith('/') && parts.authority === undefined
  return (
    <li className="stack">
      <p>
        <Name>{`"${typed}"`}</Name>
        {path && path !== typed && (
          <>
            <span className="muted"> {isRelative ? 'starts at the working folder, and so is' : 'is'} </span>
            <Name>{path}</Name>
          </>
        )}
        {steps.length === 0 && <span className="muted">; Spark stops before it asks for its filesystem.</span>}
      </p>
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
  const end = first + PATHS_A_PAGE
  const pager = inputCount > PATHS_A_PAGE && (
    <>
      <span className="muted small">
        {formatCount(first + 1)}–{formatCount(Math.min(end, inputCount))} of {formatCount(inputCount)}
      </span>
      <IconButton
        icon={ChevronLeft}
        label="Earlier inputs"
        disabled={first === 0}
        onClick={() => onPage(first - PATHS_A_PAGE)}
      />
      <IconButton icon={ChevronRight} label="Later inputs" disabled={end >= inputCount} onClick={() => onPage(end)} />
    </>
  )
  return (
    <Card title="Which filesystem" note="the scheme and authority decide" actions={pager}>
      <ol className="path-inputs stack">
        {resolutions.map((resolution, index) => (
          <Steps key={index} resolution={resolution} />
        ))}
      </ol>
      <div className="path-controls">
        <SettingBox row={DEFAULT_FS} placeholder={DEFAULT_FS.byDefault} choices={stores} />
        <span className="muted small">serves every path that names no scheme</span>
      </div>
    </Card>
  )
}

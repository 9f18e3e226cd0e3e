import { plural, t } from '@lingui/core/macro'
import { Plural, Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { formatCount, formatSize } from '../../core/model/sizes'
import type { WavePage } from '../../worker/queries/tasks'
import { PartitionTag } from '../shared/PartitionTag'
import { placeOfCore } from './core-place'

/** Says 0% and 100% only where they are exact. */
function percent(share: number): string {
  const rounded = Math.round(share * 100)
  if (rounded === 0 && share > 0) return t`under 1%`
  return rounded === 100 && share < 1 ? t`over 99%` : `${rounded}%`
}

function idleWords({ waveCount, idleCores: idleSlots, taskCpus }: WavePage): string {
  const idleCores = idleSlots * taskCpus
  return waveCount > 1
    ? plural(idleCores, { one: 'The last wave leaves # core idle.', other: 'The last wave leaves # cores idle.' })
    : plural(idleCores, { one: '# core stays idle.', other: '# cores stay idle.' })
}

export function WaveSummary({ page }: { page: WavePage }): ReactNode {
  const { partitionCount, waveCount, idleCores, taskCpus } = page
  const cores = page.cores * taskCpus
  return (
    <p className="wave-summary">
      <b>
        <Trans>
          <Plural value={partitionCount} one="# task" other="# tasks" /> on{' '}
          <Plural value={cores} one="# core" other="# cores" />:{' '}
          <Plural value={waveCount} one="# wave" other="# waves" />.
        </Trans>
      </b>{' '}
      {taskCpus > 1 && plural(taskCpus, { one: 'Each task takes # core.', other: 'Each task takes # cores.' })}{' '}
      {idleCores > 0 && idleWords(page)}
    </p>
  )
}

/** The chart's key, with the totals. */
export function WaveTotals({ page: { totals, partitionCount } }: { page: WavePage }): ReactNode {
  const { taskCount, bytes, localBytes, idleShare } = totals
  const amount = (part: number): string => formatSize(part) + (bytes > 0 ? ` (${percent(part / bytes)})` : '')
  const [local, remote, idle] = [amount(localBytes), amount(bytes - localBytes), percent(idleShare)]
  return (
    <ul className="row wave-key small" aria-label={t`Totals`}>
      <li>
        <span className="swatch local" />{' '}
        <Trans>
          Local <b>{local}</b>
        </Trans>
      </li>
      <li>
        <span className="swatch remote" />{' '}
        <Trans>
          Remote <b>{remote}</b>
        </Trans>
      </li>
      <li>
        <span className="swatch idle" />{' '}
        <Trans>
          Idle <b>{idle}</b> of the cores’ time
        </Trans>
      </li>
      {taskCount < partitionCount && (
        <li className="muted">
          {plural(taskCount, {
            one: 'These totals cover only # task, laid out as a job of its own.',
            other: 'These totals cover only the # tasks around these waves, laid out as a job of their own.',
          })}
        </li>
      )}
    </ul>
  )
}

function TaskPlace({ task, host }: { task: NonNullable<WavePage['selected']>; host: string }): ReactNode {
  const partitionName = <PartitionTag partition={task.partition} capital />
  const wave = formatCount(task.wave + 1)
  switch (task.placed) {
    case 'cached':
      return (
        <Trans>
          {partitionName} runs in wave {wave} on <b>{host}</b>, which has its block in the cache.
        </Trans>
      )
    case 'host':
      return (
        <Trans>
          {partitionName} runs in wave {wave} on <b>{host}</b>, a host that it prefers.
        </Trans>
      )
    case 'rack':
      return (
        <Trans>
          {partitionName} runs in wave {wave} on <b>{host}</b>, on the rack of a host that it prefers.
        </Trans>
      )
    case 'anywhere':
      return (
        <Trans>
          {partitionName} runs in wave {wave} on <b>{host}</b>, on another rack than the hosts that it prefers.
        </Trans>
      )
    case 'noPreference':
      return (
        <Trans>
          {partitionName} runs in wave {wave} on <b>{host}</b>.
        </Trans>
      )
  }
}

function readsWords({ bytes, localBytes }: NonNullable<WavePage['selected']>): string {
  const [local, remote] = [formatSize(localBytes), formatSize(bytes - localBytes)]
  return t`It reads ${local} there and ${remote} over the network.`
}

export function SelectedTask({ page }: { page: WavePage }): ReactNode {
  const { selected } = page
  return (
    <p className="selected-task" aria-live="polite">
      {selected && (
        <>
          <TaskPlace task={selected} host={placeOfCore(page, selected.core)} /> {readsWords(selected)}
        </>
      )}
    </p>
  )
}

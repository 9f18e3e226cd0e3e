import type { ReactNode } from 'react'
import type { Task } from '../../core/stages/waves'
import { formatCount, formatSize, plural } from '../../core/model/sizes'
import type { WavePage } from '../../worker/queries/tasks'
import { PartitionTag } from '../shared/PartitionTag'
import { visible } from '../shared/text'

const PLACED_WORDS: Record<Task['placed'], string> = {
  cached: ', which has its block in the cache',
  host: ', a host that it prefers',
  rack: ', on the rack of a host that it prefers',
  anywhere: ', far from the hosts that it prefers',
  noPreference: '',
}

/** Never rounds a little to none, or most to all. */
function percent(share: number): string {
  const rounded = Math.round(share * 100)
  if (rounded === 0 && share > 0) return 'under 1%'
  return rounded === 100 && share < 1 ? 'over 99%' : `${rounded}%`
}

export function WaveSummary({ page: { partitionCount, cores, waveCount, idleCores } }: { page: WavePage }): ReactNode {
  return (
    <p className="wave-summary">
      <b>
        {plural(partitionCount, 'task')} on {plural(cores, 'core')}: {plural(waveCount, 'wave')}.
      </b>{' '}
      {idleCores > 0 && `${waveCount > 1 ? 'The last' : 'It'} leaves ${plural(idleCores, 'core')} idle.`}
    </p>
  )
}

/** The chart's key, with the totals. */
export function WaveTotals({ page: { totals, partitionCount } }: { page: WavePage }): ReactNode {
  const { taskCount, bytes, localBytes, idleShare } = totals
  const amount = (part: number): string => formatSize(part) + (bytes > 0 ? ` (${percent(part / bytes)})` : '')
  return (
    <ul className="row wave-key small" aria-label="Totals">
      <li>
        <span className="swatch local" /> Local <b>{amount(localBytes)}</b>
      </li>
      <li>
        <span className="swatch remote" /> Remote <b>{amount(bytes - localBytes)}</b>
      </li>
      <li>
        <span className="swatch idle" /> Idle <b>{percent(idleShare)}</b> of the cores’ time
      </li>
      {taskCount < partitionCount && (
        <li className="muted">Over the {plural(taskCount, 'task')} around here, laid out on their own.</li>
      )}
    </ul>
  )
}

export function SelectedTask({ page: { selected, coreHosts } }: { page: WavePage }): ReactNode {
  return (
    <p className="selected-task" aria-live="polite">
      {selected && (
        <>
          <PartitionTag partition={selected.partition} capital /> runs in wave {formatCount(selected.wave + 1)} on{' '}
          <b>{visible(coreHosts[selected.core])}</b>
          {PLACED_WORDS[selected.placed]}. It reads {formatSize(selected.localBytes)} there and{' '}
          {formatSize(selected.bytes - selected.localBytes)} over the network.
        </>
      )}
    </p>
  )
}

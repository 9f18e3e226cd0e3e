import type { ReactNode } from 'react'
import { formatCount, plural } from '../../core/model/sizes'
import type { CountRange } from '../../core/readers/count-range'
import { useQuery } from '../../state/queries/use-query'
import type { Overview } from '../../worker/queries/plan'
import { Finding } from '../shared/Finding'

function rangeWords({ least, most, kind }: CountRange): string {
  const span = `${formatCount(least)} to ${plural(most, 'partition')}`
  if (kind === 'tried') {
    const found = least === most ? `all gave ${plural(most, 'partition')}` : `gave ${span}`
    return `The sizes that Splitscope tried within the rounding ${found}; others may give more or fewer.`
  }
  if (least === most) return `Whatever the true sizes, the count is ${formatCount(most)}.`
  return kind === 'exact' ? `The true sizes can give ${span}.` : `The true count lies within ${span}.`
}

export function ImportFindings({ overview: { fileCount, tally } }: { overview: Overview }): ReactNode {
  const { answer } = useQuery('imports.findings', tally.withBytes < fileCount ? null : undefined, { priority: 'rest' })
  if (!answer) return null
  const { listedCount, roundedCount, range } = answer
  return (
    <>
      {range && (
        <Finding
          tone={range.least < range.most ? 'warning' : 'info'}
          title={`${plural(roundedCount, 'size is', 'sizes are')} rounded.`}
        >
          {rangeWords(range)} A listing in plain bytes gives exact splits.
        </Finding>
      )}
      {listedCount > 0 && (
        <Finding title={`${plural(listedCount, 'file is', 'files are')} known by size only.`}>
          Spark plans its splits from sizes, but there are no records to show or save.
        </Finding>
      )}
    </>
  )
}

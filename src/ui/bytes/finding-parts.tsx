import type { ReactNode } from 'react'
import type { Coverage, Spot } from '../../core/formats/text/content/pass'
import { formatCount, formatSize } from '../../core/model/sizes'
import type { NamedFiles } from '../../worker/bytes/report'
import { visible } from '../shared/text'
import { showSpot, type PlacedSpot } from '../../state/view/bytes-view'

export function Covered({ report: { checkedBytes, totalBytes } }: { report: Coverage }): ReactNode {
  const share = checkedBytes === totalBytes ? 'all' : `${formatSize(checkedBytes)} of`
  return (
    <span className="muted">
      Checked {share} {formatSize(totalBytes)}.
    </span>
  )
}

export function Where({ spot, files }: { spot: Spot; files: NamedFiles }): ReactNode {
  const { name, isCompressed } = files[spot.file]
  return (
    <>
      {isCompressed ? `in line ${formatCount(spot.line + 1)}` : `at byte ${formatCount(spot.offset)}`} of{' '}
      <bdi>{visible(name)}</bdi>
    </>
  )
}

export function showing(spot: PlacedSpot, files: NamedFiles): { label: string; run(): void } {
  return { label: 'Show the bytes', run: () => showSpot(spot, files[spot.file].isCompressed) }
}

// The pieces that the readers' formulas share.
import type { ReactNode } from 'react'
import { nameOf } from '../../core/fs/path'
import { formatCount, formatExactSize, formatSize, plural } from '../../core/model/sizes'
import { SPLIT_SLOP } from '../../core/splits/splits'
import type { Overview } from '../../worker/queries/plan'
import { visible } from '../shared/text'
import { Term } from '../terms/Term'

/** A size that is exact, and as short as it can be. */
export function Amount({ bytes }: { bytes: number }): ReactNode {
  return (
    <span className="unbroken" title={bytes >= 1024 ? `${formatCount(bytes)} bytes, ${formatSize(bytes)}` : undefined}>
      {formatExactSize(bytes)}
    </span>
  )
}

/** Marks the term that decides. */
export function Wins({ when, children }: { when: boolean; children: ReactNode }): ReactNode {
  return when ? <mark>{children}</mark> : children
}

/** Rounded, with as many digits as it takes to show on which side of 1.1 it lies. */
function ratio(bytes: number, splitSize: number): string {
  const exact = bytes / splitSize
  const digits = [2, 4, 6, 9, 12].find((count) => exact <= SPLIT_SLOP || Number(exact.toFixed(count)) > SPLIT_SLOP)
  const shown = exact < 0.005 ? 'under 0.01' : String(Number(exact.toFixed(digits ?? 15)))
  return shown === '1' ? '1 split' : `${shown} splits`
}

/** Names the files that no setting cuts. `unit` is the reader's word for what a file is cut into. */
export function Unsplittable({ tally, unit }: { tally: Overview['tally']; unit: 'split' | 'piece' }): ReactNode {
  const { unsplittable, largestUnsplittable: largest } = tally
  if (!largest) return null
  const named = (
    <>
      <bdi>{visible(nameOf(largest.path))}</bdi> <span className="unbroken">({formatSize(largest.size)})</span>
    </>
  )
  return unsplittable > 1 ? (
    <p>
      {formatCount(unsplittable)} files are compressed in a way that cannot be split, so each is one {unit}, whatever
      the sliders say. The largest of them is {named}.
    </p>
  ) : (
    <p>
      {named} is compressed in a way that cannot be split, so it is one {unit}, whatever the sliders say.
    </p>
  )
}

function OtherFiles({ fileCount, splitCount }: Pick<Overview, 'fileCount' | 'splitCount'>): ReactNode {
  if (fileCount === 0) return null
  return (
    <p>
      The other {fileCount > 1 ? `${formatCount(fileCount)} files add` : 'file adds'} {plural(splitCount, 'split')}.
    </p>
  )
}

/** How FileInputFormat cuts the file that stands for the input, and what the other files add. */
export function Cutting({ overview: { focus, fileCount, splitCount, tally } }: { overview: Overview }): ReactNode {
  if (!focus) return null
  const name = <bdi>{visible(nameOf(focus.path))}</bdi>
  const rest = (
    <>
      <Unsplittable tally={tally} unit="split" />
      <OtherFiles
        fileCount={fileCount - tally.unsplittable - (focus.splittable ? 1 : 0)}
        splitCount={splitCount - tally.unsplittable - (focus.splittable ? focus.splitCount : 0)}
      />
    </>
  )
  const { size, splitSize } = focus
  if (size === 0)
    return (
      <p>
        {splitCount > 0
          ? 'An empty file is still one split.'
          : 'An empty file gives an empty split, which Spark leaves out.'}
      </p>
    )
  if (!focus.splittable) return rest
  const cuts = focus.splitCount - 1
  const last = size - cuts * splitSize
  return (
    <>
      <p>
        {fileCount > 1
          ? `${tally.unsplittable > 0 ? 'A file that can be split' : 'Each file'} is cut on its own until`
          : 'Cutting stops once'}{' '}
        the rest is{' '}
        <Term name="slack" bytes={Math.floor(splitSize * SPLIT_SLOP)}>
          at most 1.1 splits
        </Term>
        .
        {fileCount > 1 && (
          <>
            {' '}
            For {tally.unsplittable > 0 ? 'the largest such file' : 'the largest'}, {name}, that gives:
          </>
        )}
      </p>
      <div className="formula">
        {cuts > 0 && (
          <div>
            <Amount bytes={last + splitSize} /> left = {ratio(last + splitSize, splitSize)}:&nbsp;cut
          </div>
        )}
        <div>
          <Amount bytes={last} /> left = {ratio(last, splitSize)}:&nbsp;stop
        </div>
        <div>
          {cuts > 0 && `${formatCount(cuts)} full + 1 last = `}
          <b className="unbroken">{plural(cuts + 1, 'split')}</b>
        </div>
      </div>
      {rest}
    </>
  )
}

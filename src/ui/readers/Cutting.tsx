import { plural, t } from '@lingui/core/macro'
import { Plural, Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { formatCount } from '../../core/model/sizes'
import { SPLIT_SLOP } from '../../core/splits/splits'
import type { Overview } from '../../worker/queries/plan'
import { Term } from '../terms/Term'
import { Amount, FileName, Unsplittable } from './formula'

/** Rounded, with as many digits as it takes to show on which side of 1.1 it lies. */
function inSplits(bytes: number, splitSize: number): string {
  const exact = bytes / splitSize
  if (exact < 0.005) return t`under 0.01 splits`
  const digits = [2, 4, 6, 9, 12].find((count) => exact <= SPLIT_SLOP || Number(exact.toFixed(count)) > SPLIT_SLOP)
  const rounded = Number(exact.toFixed(digits ?? 15))
  const ratio = String(rounded)
  return plural(rounded, { one: `${ratio} split`, other: `${ratio} splits` })
}

/** One turn of the loop in getSplits. */
function Remainder({ bytes, splitSize, isCut }: { bytes: number; splitSize: number; isCut?: boolean }): ReactNode {
  const [size, splits] = [<Amount bytes={bytes} />, inSplits(bytes, splitSize)]
  return (
    <div>
      {isCut ? (
        <Trans>
          {size} left = {splits}:&nbsp;cut
        </Trans>
      ) : (
        <Trans>
          {size} left = {splits}:&nbsp;stop
        </Trans>
      )}
    </div>
  )
}

function OtherFiles({ fileCount, splitCount }: Pick<Overview, 'fileCount' | 'splitCount'>): ReactNode {
  if (fileCount === 0) return null
  return (
    <p>
      {t`${plural(fileCount, { one: 'The other file adds', other: 'The other # files add' })} ${plural(splitCount, { one: '# split', other: '# splits' })}.`}
    </p>
  )
}

function CuttingRule({
  overview,
  focus,
}: {
  overview: Overview<unknown>
  focus: { path: string; splitSize: number }
}): ReactNode {
  const name = <FileName path={focus.path} />
  const slop = Math.floor(focus.splitSize * SPLIT_SLOP)
  if (overview.fileCount === 1) {
    return (
      <Trans>
        Cutting stops once the rest is{' '}
        <Term name="slack" bytes={slop}>
          at most 1.1 splits
        </Term>
        .
      </Trans>
    )
  }
  return overview.tally.unsplittable > 0 ? (
    <Trans>
      A file that can be split is cut on its own until the rest is{' '}
      <Term name="slack" bytes={slop}>
        at most 1.1 splits
      </Term>
      . For the largest such file, {name}, that gives:
    </Trans>
  ) : (
    <Trans>
      Each file is cut on its own until the rest is{' '}
      <Term name="slack" bytes={slop}>
        at most 1.1 splits
      </Term>
      . For the largest, {name}, that gives:
    </Trans>
  )
}

/** How FileInputFormat cuts the file that stands for the input, and what the other files add. */
export function Cutting({ overview }: { overview: Overview<unknown> }): ReactNode {
  const { focus, fileCount, splitCount, tally } = overview
  if (!focus) return <p>{t`The path holds no files, so there is nothing to split.`}</p>
  const { size, splitSize } = focus
  if (size === 0) {
    return (
      <p>
        {splitCount > 0
          ? t`An empty file is still one split.`
          : t`An empty file gives an empty split, which Spark leaves out.`}
      </p>
    )
  }
  const rest = (
    <>
      <Unsplittable tally={tally} unit="split" />
      <OtherFiles
        fileCount={fileCount - tally.unsplittable - (focus.splittable ? 1 : 0)}
        splitCount={splitCount - tally.unsplittable - (focus.splittable ? focus.splitCount : 0)}
      />
    </>
  )
  if (!focus.splittable) return rest
  const cuts = focus.splitCount - 1
  const last = size - cuts * splitSize
  const fullCount = formatCount(cuts)
  const total = (
    <b className="unbroken">
      <Plural value={focus.splitCount} one="# split" other="# splits" />
    </b>
  )
  return (
    <>
      <p>
        <CuttingRule overview={overview} focus={focus} />
      </p>
      <div className="formula">
        {cuts > 0 && <Remainder bytes={last + splitSize} splitSize={splitSize} isCut />}
        <Remainder bytes={last} splitSize={splitSize} />
        <div>
          {cuts > 0 ? (
            <Trans>
              {fullCount} full + 1 last = {total}
            </Trans>
          ) : (
            total
          )}
        </div>
      </div>
      {rest}
    </>
  )
}

// The pieces that the readers' formulas share.
import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { nameOf } from '../../core/fs/path'
import { formatCount, formatExactSize, formatSize } from '../../core/model/sizes'
import type { Overview } from '../../worker/queries/plan'
import { visible } from '../shared/text'

/** A size that is exact, and as short as it can be. */
export function Amount({ bytes }: { bytes: number }): ReactNode {
  const [count, size] = [formatCount(bytes), formatSize(bytes)]
  return (
    <span className="unbroken" title={bytes >= 1024 ? t`${count} bytes, ${size}` : undefined}>
      {formatExactSize(bytes)}
    </span>
  )
}

/** Marks the term that decides. */
export function Wins({ when, children }: { when: boolean; children: ReactNode }): ReactNode {
  return when ? <mark>{children}</mark> : children
}

export function FileName({ path }: { path: string }): ReactNode {
  return <bdi>{visible(nameOf(path))}</bdi>
}

/** Names the files that no setting cuts. `unit` is the reader's word for what a file is cut into. */
export function Unsplittable({ tally, unit }: { tally: Overview['tally']; unit: 'split' | 'piece' }): ReactNode {
  const { unsplittable, largestUnsplittable: largest } = tally
  if (!largest) return null
  const count = formatCount(unsplittable)
  const file = (
    <>
      <FileName path={largest.path} /> <span className="unbroken">({formatSize(largest.size)})</span>
    </>
  )
  if (unsplittable === 1) {
    return (
      <p>
        {unit === 'split' ? (
          <Trans>
            {file} is compressed in a way that cannot be split, so it is one split, whatever the sliders say.
          </Trans>
        ) : (
          <Trans>
            {file} is compressed in a way that cannot be split, so it is one piece, whatever the sliders say.
          </Trans>
        )}
      </p>
    )
  }
  return (
    <p>
      {unit === 'split'
        ? t`${count} files are compressed in a way that cannot be split, so each is one split, whatever the sliders say.`
        : t`${count} files are compressed in a way that cannot be split, so each is one piece, whatever the sliders say.`}{' '}
      <Trans>The largest of them is {file}.</Trans>
    </p>
  )
}

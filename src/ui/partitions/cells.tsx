import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { nameOf } from '../../core/fs/path'
import type { TaskFailure } from '../../core/formats/failures'
import { formatSize } from '../../core/model/sizes'
import type { SplitFacts } from '../../worker/queries/partitions'
import { visible } from '../shared/text'

interface SplitNameProps {
  split: SplitFacts
  /** Gives the start as a size. The title still has the exact bytes. */
  isRounded?: boolean
  more?: string
}

/** `path:start+length`, as Spark logs it. */
export function SplitName({ split: { path, start, length }, isRounded, more }: SplitNameProps): ReactNode {
  const name = nameOf(path)
  const range = `:${start}+${length}`
  const offset = formatSize(start)
  return (
    <span className="split-name mono" title={visible(path) + range}>
      <bdi className="clip muted">{visible(path.slice(0, -name.length))}</bdi>
      <bdi className="clip">{visible(name)}</bdi>
      <span className={isRounded ? 'split-range muted' : 'split-range'}>
        {isRounded ? start > 0 && ` ${t`from ${offset}`}` : range}
      </span>
      {more && <span className="muted"> {more}</span>}
    </span>
  )
}

export function failureWords({ path, javaClass, message }: TaskFailure): string {
  const name = nameOf(path)
  return message ? t`${javaClass} in ${name}: ${message}` : t`${javaClass} in ${name}`
}

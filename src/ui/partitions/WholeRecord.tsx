import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { formatSize } from '../../core/model/sizes'
import { useQuery } from '../../state/queries/use-query'
import { FailureText } from '../shared/FailureText'
import { visible } from '../shared/text'

/** The nth record of a split, wrapped. Its `opening` stands in until the rest has been read. */
export function WholeRecord({ split, nth, opening }: { split: number; nth: number; opening: string }): ReactNode {
  const { answer, failure } = useQuery('partitions.wholeRecord', { split, nth })
  if (failure) return <FailureText failure={failure} />
  const size = answer?.cutAt && formatSize(answer.cutAt)
  return (
    <>
      <div className="whole-record mono" role="group" aria-label={t`The whole record`} aria-busy={!answer} tabIndex={0}>
        <bdi>{(answer?.text ?? opening).split('\n').map(visible).join('\\n\n')}</bdi>
      </div>
      {size && <p className="small muted">{t`This is its first ${size}. The part file has all of it.`}</p>}
    </>
  )
}

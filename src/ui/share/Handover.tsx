import { Trans } from '@lingui/react/macro'
import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { printFragment } from '../../share/fragment'
import type { Question } from '../../core/model/question'
import { formatSize } from '../../core/model/sizes'
import { CopyableLink } from '../shared/CopyableLink'
import { download } from '../shared/download'

export const WAYS = ['link', 'embed', 'file'] as const
export type Way = (typeof WAYS)[number]

/** The last step: the link or snippet to copy, or the file to save. */
export function Handover({
  way,
  packed,
  question,
}: {
  way: Way
  packed: string | Blob
  question?: Question
}): ReactNode {
  if (packed instanceof Blob) {
    return (
      <p className="row">
        <button type="button" className="button primary" onClick={() => download(packed, 'scenario.json')}>
          <Download aria-hidden /> <Trans>Save scenario.json</Trans>
        </button>
        <span className="small muted">{formatSize(packed.size)}</span>
      </p>
    )
  }
  const isEmbed = way === 'embed'
  return <CopyableLink fragment={printFragment(packed, isEmbed, question)} isEmbed={isEmbed} />
}

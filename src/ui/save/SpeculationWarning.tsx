import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { Finding } from '../shared/Finding'
import { visible } from '../shared/text'
import { speculationWarning } from './words'

export function SpeculationWarning({ className, onShow }: { className: string; onShow(): void }): ReactNode {
  return (
    <ul className="speculation-warning">
      <Finding
        tone="warning"
        title={t`Spark logs this warning, and runs the job anyway.`}
        actions={[{ label: t`Show how output is lost`, run: onShow }]}
      >
        <code>{visible(speculationWarning(className))}</code>
      </Finding>
    </ul>
  )
}

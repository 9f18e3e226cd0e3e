import { t } from '@lingui/core/macro'
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { dismiss, useNotices } from '../../state/notices/notices'
import { IconButton } from '../shared/IconButton'
import { visible } from '../shared/text'

export function Notices(): ReactNode {
  const { notices } = useNotices()
  return (
    <section className="notices stack" aria-label={t`Notices`} aria-live="polite">
      {notices.map((notice) => (
        <div key={notice.id} className={`notice ${notice.tone}`} role={notice.tone === 'error' ? 'alert' : undefined}>
          <p>{visible(notice.text)}</p>
          {notice.action && (
            <button
              type="button"
              className="button"
              onClick={() => {
                dismiss(notice.id)
                notice.action!.run()
              }}
            >
              {notice.action.label}
            </button>
          )}
          <IconButton
            icon={X}
            label={t`Dismiss`}
            quiet
            onClick={() => {
              dismiss(notice.id)
              notice.action?.decline?.()
            }}
          />
        </div>
      ))}
    </section>
  )
}

import { Trans } from '@lingui/react/macro'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { lazyPart } from '../shared/lazy-part'

const CallPage = lazyPart(() => import('./CallPage'), 'CallPage')

/** A tab with its foot, or in their place the page that the foot opens. The sliders stay within reach of both. */
export function FollowTheCall({ children }: { children: ReactNode }): ReactNode {
  const [state, setState] = useState<'closed' | 'open' | 'left'>('closed')
  const foot = useRef<HTMLButtonElement>(null)
  useEffect(() => {
    if (state === 'left') foot.current?.focus({ preventScroll: true })
  }, [state])
  if (state === 'open') return <CallPage onClose={() => setState('left')} />
  return (
    <>
      {children}
      <div className="card">
        <button ref={foot} type="button" className="link" onClick={() => setState('open')}>
          <Trans>Follow the call through the real code behind this tab</Trans>
        </button>
      </div>
    </>
  )
}

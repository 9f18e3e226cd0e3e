import { ExternalLink } from 'lucide-react'
import type { ReactNode } from 'react'
import { useMode } from '../../state/view/mode'
import { closeTemporary, useTemporary } from '../../state/workspace/temporary'
import { visible } from '../shared/text'

const KINDS = { example: 'An example', link: 'A shared link', file: 'A scenario file' }
const LONGEST_TITLE = 120

export function VisitBanner(): ReactNode {
  const { temporary } = useTemporary()
  const { mode } = useMode()
  if (!temporary || temporary.kind === 'lesson') return null
  if (mode === 'embed') {
    return (
      <nav className="embed-source small" aria-label="Splitscope">
        <h1 className="visually-hidden">Splitscope</h1>
        <a href={location.href.replace(/#embed[^v]*/i, '#')} target="_blank" rel="noreferrer">
          Open in Splitscope <ExternalLink aria-hidden />
        </a>
      </nav>
    )
  }
  return (
    <section className="visit-banner" aria-label="Visit">
      <p>
        <b>
          {KINDS[temporary.kind]}
          {temporary.title && ': '}
          <bdi>{visible(temporary.title.slice(0, LONGEST_TITLE))}</bdi>
        </b>{' '}
        <span className="muted">
          Your own files and settings are untouched. Only the files that you make here are kept.
        </span>
      </p>
      <button type="button" className="button" onClick={closeTemporary}>
        Back to my workspace
      </button>
    </section>
  )
}

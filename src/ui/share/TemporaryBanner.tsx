import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { ExternalLink } from 'lucide-react'
import type { ReactNode } from 'react'
import { withoutEmbed } from '../../share/fragment'
import { useMode } from '../../state/view/mode'
import { closeTemporary, useTemporary } from '../../state/workspace/temporary'
import { visible } from '../shared/text'
import './banner.css'

const MAX_TITLE_LENGTH = 120

function Heading({ kind, title }: { kind: 'example' | 'link' | 'file'; title: string }): ReactNode {
  switch (kind) {
    case 'example':
      return (
        <Trans>
          An example: <bdi>{title}</bdi>
        </Trans>
      )
    case 'link':
      return title ? (
        <Trans>
          A shared link: <bdi>{title}</bdi>
        </Trans>
      ) : (
        t`A shared link`
      )
    case 'file':
      return title ? (
        <Trans>
          A scenario file: <bdi>{title}</bdi>
        </Trans>
      ) : (
        t`A scenario file`
      )
  }
}

export function TemporaryBanner(): ReactNode {
  const { temporary } = useTemporary()
  const { mode } = useMode()
  if (!temporary || temporary.kind === 'lesson' || temporary.kind === 'exercise') return null
  if (mode === 'embed') {
    return (
      <nav className="embed-source small" aria-label={t`Splitscope`}>
        <h1 className="visually-hidden">
          <Trans>Splitscope</Trans>
        </h1>
        <a href={withoutEmbed(location.href)} target="_blank" rel="noreferrer">
          <Trans>Open in Splitscope</Trans> <ExternalLink aria-hidden />
        </a>
      </nav>
    )
  }
  return (
    <section className="temporary-banner" aria-label={t`Temporary workspace`}>
      <p>
        <b>
          <Heading kind={temporary.kind} title={visible(temporary.title.slice(0, MAX_TITLE_LENGTH))} />
        </b>{' '}
        <span className="muted">
          <Trans>
            Your own files and settings are untouched. When you leave, only the files that you made here are saved.
          </Trans>
        </span>
      </p>
      <button type="button" className="button" onClick={closeTemporary}>
        <Trans>Back to my workspace</Trans>
      </button>
    </section>
  )
}

import { t } from '@lingui/core/macro'
import { useState, type ReactNode } from 'react'
import { printCourseFragment, withoutEmbed, type CourseLink } from '../../share/fragment'
import { useMode } from '../../state/view/mode'
import { closeTemporary, useTemporary } from '../../state/workspace/temporary'
import { CopyableLink } from '../shared/CopyableLink'
import { Dialog } from '../shared/Dialog'
import { LinkButton } from '../shared/LinkButton'
import { Segments } from '../shared/Segments'

function LinkDialog({ link, onClose }: { link: CourseLink; onClose(): void }): ReactNode {
  const [way, setWay] = useState<'link' | 'embed'>('link')
  const isEmbed = way === 'embed'
  return (
    <Dialog title={link.kind === 'lesson' ? t`Link to this step` : t`Link to this exercise`} onClose={onClose}>
      <div className="stack">
        <Segments
          label={t`Share as`}
          options={['link', 'embed']}
          labels={{ link: t`Link`, embed: t`Embed` }}
          chosen={way}
          onChoose={setWay}
        />
        <CopyableLink key={way} fragment={printCourseFragment(link, isEmbed)} isEmbed={isEmbed} />
      </div>
    </Dialog>
  )
}

export function CoachActions({ leave }: { leave: string }): ReactNode {
  const link = useTemporary(({ temporary }) => temporary?.link)
  const isEmbedded = useMode(({ mode }) => mode === 'embedded-lesson')
  const [isLinking, setLinking] = useState(false)
  return (
    <div className="card-actions coach-actions">
      {isEmbedded ? (
        <a className="link" href={withoutEmbed(location.href)} target="_blank" rel="noreferrer">
          {t`Open in Splitscope`}
        </a>
      ) : (
        <>
          {link && (
            <LinkButton aria-haspopup="dialog" onClick={() => setLinking(true)}>
              {t`Get a link`}
            </LinkButton>
          )}
          <LinkButton onClick={() => closeTemporary()}>{leave}</LinkButton>
        </>
      )}
      {link && isLinking && <LinkDialog link={link} onClose={() => setLinking(false)} />}
    </div>
  )
}

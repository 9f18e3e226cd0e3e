import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { useState, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { chooseFiles, chooseFolder } from '../files/add-files'
import { LazyImportDialog } from '../imports/lazy-import-dialog'
import { NOTHING_PASTED, type Pasted } from '../imports/pasted'
import { usePagePaste } from '../imports/use-page-paste'
import { Boundary } from '../shared/Boundary'
import { Browse } from '../shared/Browse'
import { lazyPart } from '../shared/lazy-part'
import { LinkButton } from '../shared/LinkButton'
import { revealTab } from '../shared/reveal'

const LessonList = lazyPart(() => import('../lessons/LessonList'), 'LessonList')

/** What Splitscope is for, and the three ways to start. */
export function WaysIn(): ReactNode {
  const [pasted, setPasted] = useState<Pasted>()
  const [isChoosingLesson, setChoosingLesson] = useState(false)
  usePagePaste(setPasted)

  function showImported(): void {
    // A dialog that closes scrolls back to its button, so it has to close first.
    flushSync(() => setPasted(undefined))
    revealTab()
  }

  return (
    <>
      <p className="ways-in">
        <Trans>
          See how Spark splits your data: drop or pick{' '}
          <Browse label={t`Add files`} takes="files" onChoose={chooseFiles}>
            files
          </Browse>{' '}
          or{' '}
          <span className="unbroken">
            <Browse label={t`Add a folder`} takes="folder" onChoose={chooseFolder}>
              a folder
            </Browse>
            ,
          </span>{' '}
          <LinkButton aria-label={t`Paste`} aria-haspopup="dialog" onClick={() => setPasted(NOTHING_PASTED)}>
            paste
          </LinkButton>{' '}
          from a cluster, or take the{' '}
          <LinkButton aria-label={t`Lessons`} aria-haspopup="dialog" onClick={() => setChoosingLesson(true)}>
            lessons
          </LinkButton>
          .
        </Trans>
      </p>
      <Boundary>
        {pasted && <LazyImportDialog start={pasted} onImported={showImported} onClose={() => setPasted(undefined)} />}
        {isChoosingLesson && <LessonList onClose={() => setChoosingLesson(false)} />}
      </Boundary>
    </>
  )
}

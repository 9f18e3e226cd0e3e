import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { LESSONS } from '../../lessons/lessons'
import { openStep, useLesson } from '../../state/lessons/lessons'
import { useMode } from '../../state/view/mode'
import { closeTemporary } from '../../state/workspace/temporary'
import { Answers } from '../shared/Answers'
import { Boundary } from '../shared/Boundary'
import './lessons.css'
import { CoachActions } from './CoachActions'
import { Stages } from './Stages'

export function Coach(): ReactNode {
  const { place, attempt } = useLesson()
  const isEmbedded = useMode(({ mode }) => mode === 'embedded-lesson')
  if (!place) return null
  const { lesson, step } = place
  const index = LESSONS.indexOf(lesson)
  const next =
    step + 1 < lesson.steps.length
      ? { lesson, step: step + 1 }
      : LESSONS[index + 1] && { lesson: LESSONS[index + 1], step: 0 }
  const [stepNumber, stepCount] = [step + 1, lesson.steps.length]
  // Finishing would show the visitor's own workspace on someone else's page.
  const onward = (next || !isEmbedded) && (
    <button type="button" className="button primary" onClick={() => (next ? openStep(next) : closeTemporary())}>
      {!next ? t`Finish` : next.step > 0 ? t`Next step` : t`Next lesson`}
    </button>
  )
  return (
    <section className="coach" aria-label={t`Lesson`} data-step={`${lesson.id}/${stepNumber}`}>
      <div className="card-head">
        <h2>
          {index + 1}. {lesson.title()}
        </h2>
        <span className="muted small">
          <Trans>
            Step {stepNumber} of {stepCount}
          </Trans>
        </span>
        <CoachActions leave={t`Leave the lesson`} />
      </div>
      <Boundary key={attempt}>
        <Answers>
          <Stages place={place} onward={onward} />
        </Answers>
      </Boundary>
    </section>
  )
}

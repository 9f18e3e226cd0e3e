import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { LESSONS } from '../../lessons/lessons'
import { openStep, useLesson } from '../../state/lessons/lessons'
import { closeTemporary } from '../../state/workspace/temporary'
import { Answers } from '../shared/Answers'
import { Boundary } from '../shared/Boundary'
import './lessons.css'
import { LinkButton } from '../shared/LinkButton'
import { Stages } from './Stages'

export function Coach(): ReactNode {
  const { place, attempt } = useLesson()
  if (!place) return null
  const { lesson, step } = place
  const index = LESSONS.indexOf(lesson)
  const next =
    step + 1 < lesson.steps.length
      ? { lesson, step: step + 1 }
      : LESSONS[index + 1] && { lesson: LESSONS[index + 1], step: 0 }
  const [stepNumber, stepCount] = [step + 1, lesson.steps.length]
  const onward = (
    <button type="button" className="button primary" onClick={() => (next ? openStep(next) : closeTemporary())}>
      {!next ? t`Finish` : next.step > 0 ? t`Next step` : t`Next lesson`}
    </button>
  )
  return (
    <section className="coach" aria-label={t`Lesson`}>
      <div className="card-head">
        <h2>
          {index + 1}. {lesson.title()}
        </h2>
        <span className="muted small">
          <Trans>
            Step {stepNumber} of {stepCount}
          </Trans>
        </span>
        <div className="card-actions">
          <LinkButton onClick={() => closeTemporary()}>
            <Trans>Leave the lesson</Trans>
          </LinkButton>
        </div>
      </div>
      <Boundary key={attempt}>
        <Answers>
          <Stages place={place} onward={onward} />
        </Answers>
      </Boundary>
    </section>
  )
}

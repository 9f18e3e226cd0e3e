import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { Check } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { LESSONS } from '../../lessons/lessons'
import { TOPICS } from '../../lessons/practice'
import { openPractice } from '../../state/lessons/exercise'
import { useProgress } from '../../state/lessons/progress'
import { openExample, openLesson } from '../../state/lessons/lessons'
import { Dialog } from '../shared/Dialog'
import './lessons.css'

export function LessonList({ onClose }: { onClose(): void }): ReactNode {
  const { stepsDone } = useProgress()
  const [isGuided, setGuided] = useState(true)
  return (
    <Dialog title={t`Lessons`} wide onClose={onClose}>
      <p className="muted">
        <Trans>
          In each step you predict a result, try it, and see why. The first five lessons cover blocks, splits and
          realignment.
        </Trans>{' '}
        <Trans>Your own files and settings stay as they are, and come back when you leave.</Trans>
      </p>
      <label className="check">
        <input type="checkbox" checked={!isGuided} onChange={({ target }) => setGuided(!target.checked)} />
        <Trans>Open as an example, without the questions</Trans>
      </label>
      <ol className="lesson-list">
        {LESSONS.map((lesson, index) => {
          const done = isGuided ? (stepsDone[lesson.id] ?? 0) : 0
          const isDone = done >= lesson.steps.length
          const nextStep = done + 1
          return (
            <li key={lesson.id}>
              <button
                type="button"
                onClick={() => {
                  onClose()
                  void (isGuided ? openLesson : openExample)(lesson)
                }}
              >
                <span className={`lesson-number ${isDone ? 'done' : ''}`}>
                  {isDone ? <Check role="img" aria-label={t`Done:`} /> : index + 1}
                </span>
                <b>{lesson.title()}</b>
                <span className="muted small">
                  {lesson.summary()} {done > 0 && !isDone && t`Go on from step ${nextStep}.`}
                </span>
              </button>
            </li>
          )
        })}
      </ol>
      <section className="stack" aria-labelledby="practice-title">
        <h3 id="practice-title">
          <Trans>Practice</Trans>
        </h3>
        <p className="muted">
          <Trans>
            Choose a topic to get a new exercise each time. You work out the count, and Splitscope checks it.
          </Trans>
        </p>
        <div className="row practice-topics">
          {Object.entries(TOPICS).map(([name, topic]) => (
            <button
              key={name}
              type="button"
              className="button"
              onClick={() => {
                onClose()
                void openPractice(name)
              }}
            >
              {topic.title()}
            </button>
          ))}
        </div>
      </section>
    </Dialog>
  )
}

import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import { LESSONS } from '../../lessons/lessons'
import { useProgress } from '../../state/lessons/progress'
import { openExample, openLesson } from '../../state/lessons/lessons'
import { Dialog } from '../shared/Dialog'
import './lessons.css'

export function LessonList({ isGuided, onClose }: { isGuided: boolean; onClose(): void }): ReactNode {
  const { stepsDone } = useProgress()
  return (
    <Dialog title={isGuided ? 'Lessons' : 'Examples'} wide onClose={onClose}>
      <p className="muted">
        {isGuided
          ? 'Predict, try, see. The first five cover blocks, splits and realignment.'
          : 'The lessons’ scenarios, without the guidance.'}{' '}
        Your own files and settings stay as they are, and come back when you leave.
      </p>
      <ol className="lesson-list">
        {LESSONS.map((lesson, index) => {
          const done = isGuided ? (stepsDone[lesson.id] ?? 0) : 0
          const isDone = done >= lesson.steps.length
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
                  {isDone ? <Check role="img" aria-label="Done:" /> : index + 1}
                </span>
                <b>{lesson.title}</b>
                <span className="muted small">
                  {lesson.summary} {done > 0 && !isDone && `Go on from step ${done + 1}.`}
                </span>
              </button>
            </li>
          )
        })}
      </ol>
    </Dialog>
  )
}

import { t } from '@lingui/core/macro'
import { useState, type ReactNode } from 'react'
import type { Question } from '../../core/model/question'
import { formatCount } from '../../core/model/sizes'
import { openPractice, useExercise } from '../../state/lessons/exercise'
import { showAnswer } from '../../state/lessons/hidden-answer'
import { useTemporary } from '../../state/workspace/temporary'
import type { Answer } from '../../worker/exercise-answer'
import { FailureText } from '../shared/FailureText'
import { LinkButton } from '../shared/LinkButton'
import { reveal } from '../shared/reveal'
import { visible } from '../shared/text'
import { CoachActions } from './CoachActions'
import './lessons.css'
import { gradeOf, Stage, takeFocus } from './Stage'

const MAX_TITLE_LENGTH = 120

type Guess = number | 'fails'

function verdictOf(guess: Guess, answer: Answer): string {
  if (!answer) return t`Splitscope cannot plan this scenario, so your guess is not graded.`
  if (answer === 'fails') return gradeOf(guess === 'fails', t`Spark fails`)
  const isWithin = guess !== 'fails' && guess >= answer.min && guess <= answer.max
  const [min, max] = [answer.min, answer.max].map(formatCount)
  if (answer.min === answer.max) return gradeOf(isWithin, min)
  const range = Number.isFinite(answer.max) ? t`${min} to ${max}` : t`at least ${min}`
  return isWithin ? t`That is possible. The count depends on the rows, and is ${range}.` : gradeOf(false, range)
}

function Attempt({ question, topic }: { question: Question; topic?: string }): ReactNode {
  const outcome = useExercise((state) => state.outcome)
  const [guess, setGuess] = useState<Guess>()
  const hasGuessed = guess !== undefined
  const hasCount = outcome?.kind === 'answered' && typeof outcome.answer === 'object'

  function submit(value: Guess): void {
    setGuess(value)
    showAnswer()
  }

  return (
    <ol className="coach-stages exercise" aria-live="polite">
      <Stage name={t`Predict`} isCurrent={!hasGuessed}>
        <p ref={takeFocus} tabIndex={-1} style={{ outline: 0 }}>
          {question === 'files'
            ? t`How many data files does this job write? Do not count _SUCCESS or checksum files.`
            : t`How many partitions does this read have, before any coalesce or repartition?`}
        </p>
        <form
          onSubmit={(event) => {
            event.preventDefault()
            submit(Number(new FormData(event.currentTarget).get('guess')))
          }}
        >
          <fieldset className="row" disabled={hasGuessed}>
            <input className="input" name="guess" type="number" min={0} required aria-label={t`Your prediction`} />
            <button type="submit" className="button primary">
              {t`Check`}
            </button>
            <button type="button" className="button" aria-current={guess === 'fails'} onClick={() => submit('fails')}>
              {t`Spark fails`}
            </button>
          </fieldset>
        </form>
      </Stage>
      <Stage name={t`See`} isCurrent={hasGuessed}>
        {hasGuessed && (
          <>
            <p ref={takeFocus} tabIndex={-1} style={{ outline: 0 }} className="coach-judged">
              {outcome?.kind === 'answered' && <b>{verdictOf(guess, outcome.answer)} </b>}
              {hasCount && (
                <LinkButton onClick={() => reveal(document.querySelector('.why > section:not(.worth-knowing)'))}>
                  {t`See how Spark gets there`}
                </LinkButton>
              )}
            </p>
            {outcome?.kind === 'failed' && <FailureText failure={outcome.failure} />}
            {topic && (
              <button type="button" className="button primary" onClick={() => openPractice(topic)}>
                {t`Another exercise`}
              </button>
            )}
          </>
        )}
      </Stage>
    </ol>
  )
}

/** A scenario with one question: a teacher's link, or a topic of Practice. */
export function ExerciseCoach(): ReactNode {
  const { exercise, attempt } = useExercise()
  const { temporary } = useTemporary()
  if (!temporary || exercise?.scenario !== temporary.scenario) return null
  return (
    <section className="coach" aria-label={t`Exercise`}>
      <div className="card-head">
        <h2>{temporary.link ? t`Practice` : t`Exercise`}</h2>
        <bdi className="muted small clip">{visible(temporary.title.slice(0, MAX_TITLE_LENGTH))}</bdi>
        <CoachActions leave={t`Leave the exercise`} />
      </div>
      <Attempt key={attempt} question={exercise.question} topic={temporary.link?.name} />
    </section>
  )
}

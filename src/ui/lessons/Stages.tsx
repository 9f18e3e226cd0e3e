import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { useEffect, useState, type ReactNode } from 'react'
import { setupOf } from '../../core/model/scenario'
import { choicesOf, hasOtherChanges, judge, type Judgement } from '../../lessons/judge'
import { scenariosOf } from '../../lessons/lesson'
import { useFreshness } from '../../state/queries/freshness'
import { showAnswer } from '../../state/lessons/hidden-answer'
import { markDone } from '../../state/lessons/progress'
import { openStep, type Place } from '../../state/lessons/lessons'
import { updateSetup, useScenario } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import { useView } from '../../state/view/view'
import { FailureText } from '../shared/FailureText'
import { LinkButton } from '../shared/LinkButton'
import { Prose } from './Prose'
import { gradeOf, Stage, takeFocus } from './Stage'

/** One attempt at one step of a lesson. `onward` is offered from the first time that its goal is met. */
export function Stages({ place, onward }: { place: Place; onward: ReactNode }): ReactNode {
  const step = place.lesson.steps[place.step]
  const scenarios = scenariosOf(place.lesson, step)
  const facts = useQuery('lessons.step', scenarios, { follows: 'files' }).answer
  const now = useQuery('lessons.now', null)
  const freshness = useFreshness()
  const { tab, split, openPartition } = useView()
  const hasChangedMore = useScenario(({ setup }) => hasOtherChanges(setup, scenarios))
  const [guess, setGuess] = useState<string>()
  const [judgement, setJudgement] = useState<Judgement>()
  const [isDone, setDone] = useState(false)

  // Only a current answer is judged. Until the next one comes, the last judgement keeps its space but is hidden.
  if (now.isCurrent && facts && guess !== undefined) {
    const fresh = now.answer && judge(step, { facts: now.answer, tab, split, openPartition }, facts)
    if (JSON.stringify(fresh) !== JSON.stringify(judgement)) setJudgement(fresh)
    if (fresh && !isDone) setDone(true)
  }
  const stage = guess === undefined ? 'predict' : judgement ? 'see' : 'try'

  useEffect(() => {
    if (isDone) markDone(place.lesson.id, place.step)
  }, [isDone, place])
  useEffect(() => {
    if (stage !== 'try') return
    useView.setState({ spotlight: step.slider })
    return () => useView.setState({ spotlight: undefined })
  }, [stage, step])

  if (!facts) return <div className="coach-stages" />
  const { before, after } = facts

  function solve(): void {
    updateSetup(() => setupOf(scenarios.after))
    useView.setState(step.solution?.look ?? {})
  }
  const restart = (
    <LinkButton onClick={() => openStep(place)}>
      <Trans>Start the step again</Trans>
    </LinkButton>
  )

  return (
    <ol className="coach-stages" aria-live="polite" {...freshness}>
      <Stage name={t`Predict`} isCurrent={stage === 'predict'}>
        <p ref={takeFocus} tabIndex={-1} style={{ outline: 0 }}>
          <Prose text={step.ask(before, after)} />
        </p>
        <div className="row" role="group" aria-label={t`Your prediction`}>
          {choicesOf(step, facts).map((choice) => (
            <button
              key={choice}
              type="button"
              className={`button ${choice === guess ? 'primary' : ''}`}
              aria-current={choice === guess}
              disabled={guess !== undefined && choice !== guess}
              onClick={() => {
                setGuess(choice)
                showAnswer()
              }}
            >
              {choice}
            </button>
          ))}
        </div>
      </Stage>
      <Stage name={t`Try`} isCurrent={stage === 'try'}>
        {guess !== undefined && (
          <p>
            <Prose text={step.task(before, after)} />
          </p>
        )}
        {judgement && (
          <p className="coach-met coach-judged">
            ✓ <Trans>Goal reached</Trans>
          </p>
        )}
        {stage === 'try' && (
          <>
            {step.solution && (
              <LinkButton onClick={solve}>
                <Trans>Do it for me</Trans>
              </LinkButton>
            )}
            {hasChangedMore && (
              <p className="small">
                <Trans>Your other changes may keep the goal out of reach.</Trans> {restart}
              </p>
            )}
            {now.failure && <FailureText failure={now.failure} />}
            {isDone && onward}
          </>
        )}
      </Stage>
      <Stage name={t`See`} isCurrent={stage === 'see'}>
        {judgement && (
          <>
            <p className="coach-judged">
              {judgement.kind === 'answered' && <b>{gradeOf(guess === judgement.answer, judgement.answer)} </b>}
              {judgement.kind === 'otherFiles' ? (
                <>
                  <Trans>
                    The question and its explanation are about the lesson’s own files, but Spark now reads other files.
                  </Trans>{' '}
                  {restart}
                </>
              ) : (
                <Prose text={judgement.explanation} />
              )}
            </p>
            {judgement.kind === 'otherSettings' && (
              <p className="coach-judged">
                <b>
                  <Trans>The question was about other settings.</Trans>
                </b>{' '}
                {step.solution ? (
                  <LinkButton onClick={solve}>
                    <Trans>Use them to check your prediction</Trans>
                  </LinkButton>
                ) : (
                  restart
                )}
              </p>
            )}
            {onward}
          </>
        )}
      </Stage>
    </ol>
  )
}

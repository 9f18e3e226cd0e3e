import { plural, t } from '@lingui/core/macro'
import { useId, type ReactNode } from 'react'
import { ALGORITHMS } from '../../core/output/committer'
import { frameAt } from '../../core/output/frame'
import { SUCCESS } from '../../core/output/names'
import { RECORDS_PER_TASK, STORIES, play, readingAfter } from '../../core/output/sandbox'
import { Card } from '../shared/Card'
import { CommitStepper } from './CommitStepper'
import { SandboxTasks } from './SandboxTasks'
import { SpeculationWarning } from './SpeculationWarning'
import { playLostOutput, playMoves, useSandbox } from './sandbox-state'
import { describeMoveWithoutOperation, outcomeWords, readerGetsWords, verdictWords } from './sandbox-words'
import { committerName, DIRECT_CLASS } from './words'

const storyButtons = () => [
  { label: t`A task fails`, moves: STORIES.retry, run: () => playMoves(STORIES.retry) },
  {
    label: t`A speculative attempt wins`,
    moves: STORIES.speculationWins,
    run: () => playMoves(STORIES.speculationWins, { speculation: true }),
  },
  { label: t`The job aborts`, moves: STORIES.abort, run: () => playMoves(STORIES.abort) },
  { label: t`Output is lost (SPARK-10063)`, moves: STORIES.lateSpeculation, run: playLostOutput },
]

function recordsWritten(records: number): string {
  const total = RECORDS_PER_TASK
  return plural(total, { one: `${records} of # record`, other: `${records} of # records` })
}

export function SandboxCard(): ReactNode {
  const { algorithm, speculation, moves, done: chosen } = useSandbox()
  const outcomesId = useId()
  const sandbox = play(algorithm, moves)
  const done = chosen ?? sandbox.steps.length
  const reading = readingAfter(sandbox, done)

  return (
    <Card
      title={t`Sandbox: when tasks go wrong`}
      note={t`This is a model, and it changes no file.`}
      className="sandbox"
    >
      <div className="row">
        <span className="muted">{t`Run the tasks yourself, or play an example:`}</span>
        {storyButtons().map((story) => (
          <button
            key={story.label}
            type="button"
            className="button"
            aria-pressed={moves === story.moves}
            onClick={story.run}
          >
            {story.label}
          </button>
        ))}
        <label className="check">
          <input
            type="checkbox"
            checked={speculation}
            onChange={({ target }) => playMoves(target.checked ? moves : [], { speculation: target.checked })}
          />
          {t`Speculation`}
        </label>
      </div>
      <SandboxTasks sandbox={sandbox} />
      <h3 id={outcomesId} className="eyebrow">
        {t`What a reader gets with each committer`}
      </h3>
      <div className="thirds" role="radiogroup" aria-labelledby={outcomesId}>
        {ALGORITHMS.map((each) => {
          const outcome = readingAfter(play(each, moves))
          return (
            <label key={each} className="sandbox-outcome">
              <span className="check">
                <input
                  type="radio"
                  name="sandbox-committer"
                  checked={each === algorithm}
                  onChange={() => playMoves(moves, { algorithm: each })}
                />
                <b>{committerName(each)}</b>
              </span>
              <span className={`small ${outcome.verdict}`}>{outcomeWords(outcome)}</span>
            </label>
          )
        })}
      </div>
      {algorithm === 'direct' && speculation && <SpeculationWarning className={DIRECT_CLASS} onShow={playLostOutput} />}
      <CommitStepper
        frame={frameAt(sandbox.steps, done)}
        done={done}
        algorithm={algorithm}
        laterEvent={done === sandbox.steps.length ? describeMoveWithoutOperation(algorithm, moves) : undefined}
        folderName="output"
        describe={({ records }, name) => (name === SUCCESS ? '' : recordsWritten(records))}
        onStep={(step) => useSandbox.setState({ done: step })}
      >
        <b>{readerGetsWords(reading)}</b> {verdictWords(reading, sandbox)}
      </CommitStepper>
    </Card>
  )
}

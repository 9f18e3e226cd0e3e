import { useId, type ReactNode } from 'react'
import { ALGORITHMS } from '../../core/output/committer'
import { frameAt } from '../../core/output/frame'
import { SUCCESS } from '../../core/output/names'
import { RECORDS_PER_TASK, STORIES, TASK_COUNT, play, readingAfter, type Readback } from '../../core/output/sandbox'
import { Card } from '../shared/Card'
import { CommitStepper } from './CommitStepper'
import { SandboxTasks } from './SandboxTasks'
import { SpeculationWarning } from './SpeculationWarning'
import { playLostOutput, playMoves, useSandbox } from './sandbox-state'
import { SHORT_VERDICTS, quietMoveWords, verdictWords } from './sandbox-words'
import { COMMITTER_NAMES, DIRECT_CLASS } from './words'

const STORY_BUTTONS = [
  { label: 'A task fails', moves: STORIES.retry, run: () => playMoves(STORIES.retry) },
  {
    label: 'A speculative attempt wins',
    moves: STORIES.speculationWins,
    run: () => playMoves(STORIES.speculationWins, { speculation: true }),
  },
  { label: 'The job aborts', moves: STORIES.abort, run: () => playMoves(STORIES.abort) },
  { label: 'SPARK-10063', moves: STORIES.lateSpeculation, run: playLostOutput },
]

const recordsIn = ({ records }: Readback): string => `${records} of ${TASK_COUNT * RECORDS_PER_TASK} records`

export function SandboxCard(): ReactNode {
  const { algorithm, speculation, moves, done: chosen } = useSandbox()
  const outcomesId = useId()
  const sandbox = play(algorithm, moves)
  const done = chosen ?? sandbox.steps.length
  const reading = readingAfter(sandbox, done)

  return (
    <Card title="Sandbox: when tasks go wrong" note="A model. It touches no file." className="sandbox">
      <div className="row">
        <span className="muted">Drive the tasks yourself, or play:</span>
        {STORY_BUTTONS.map((story) => (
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
          Speculation
        </label>
      </div>
      <SandboxTasks sandbox={sandbox} />
      <h3 id={outcomesId} className="eyebrow">
        What a reader gets after the same moves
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
                <b>{COMMITTER_NAMES[each]}</b>
              </span>
              <span className={`small ${outcome.verdict}`}>
                {recordsIn(outcome)}, {SHORT_VERDICTS[outcome.verdict]}
              </span>
            </label>
          )
        })}
      </div>
      {algorithm === 'direct' && speculation && <SpeculationWarning className={DIRECT_CLASS} onShow={playLostOutput} />}
      <CommitStepper
        frame={frameAt(sandbox.steps, done)}
        done={done}
        algorithm={algorithm}
        since={done === sandbox.steps.length ? quietMoveWords(algorithm, moves) : undefined}
        folderName="output"
        describe={({ records }, name) => (name === SUCCESS ? '' : `${records} of ${RECORDS_PER_TASK} records`)}
        onStep={(step) => useSandbox.setState({ done: step })}
      >
        <b>A reader now gets {recordsIn(reading)}.</b> {verdictWords(reading, sandbox)}
      </CommitStepper>
    </Card>
  )
}

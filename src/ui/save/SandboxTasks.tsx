import { t } from '@lingui/core/macro'
import { useEffect, useRef, type ReactNode } from 'react'
import { isDone, isRunning, movesIn, type AttemptState, type Move, type Sandbox } from '../../core/output/sandbox'
import { PartitionTag } from '../shared/PartitionTag'
import { playMoves, useSandbox } from './sandbox-state'
import { attemptLabel, attemptNumber } from './words'

function stateName(state: AttemptState): string {
  const names: Record<AttemptState, string> = {
    launched: t`launched`,
    writing: t`half written`,
    succeeded: t`succeeded`,
    denied: t`commit denied`,
    failed: t`failed`,
    killed: t`killed`,
  }
  return names[state]
}

/** A button's text, and for a screen reader the same with the attempt that it acts on. */
function labelsOf(move: Move, { tasks }: Sandbox): [text: string, spoken?: string] {
  if (!('task' in move)) return [move.action === 'commitJob' ? t`Commit the job` : t`Abort the job`]
  const [attempts, id] = [tasks[move.task], attemptNumber(move)]
  if (move.action === 'write') return [t`Write`, t`Write: task ${id}`]
  if (move.action === 'finish') return [t`Finish`, t`Finish: task ${id}`]
  if (move.action === 'fail') return isDone(attempts) ? [t`Kill`, t`Kill: task ${id}`] : [t`Fail`, t`Fail: task ${id}`]
  return attempts.some(isRunning)
    ? [t`Launch a speculative attempt`, t`Launch a speculative attempt: task ${id}`]
    : [t`Retry`, t`Retry: task ${id}`]
}

/** Each task's attempts, with a button for everything that can happen next. */
export function SandboxTasks({ sandbox }: { sandbox: Sandbox }): ReactNode {
  const { moves, speculation } = useSandbox()
  const offered = movesIn(sandbox).filter(
    (move) => speculation || move.action !== 'launch' || !sandbox.tasks[move.task].some(isRunning),
  )
  const ref = useRef<HTMLDivElement>(null)
  const hasMoved = useRef(false)
  // A move can take its own button away, and the focus with it.
  useEffect(() => {
    if (hasMoved.current && document.activeElement === document.body) ref.current!.querySelector('button')?.focus()
    hasMoved.current = false
  })

  const buttonsFor = (task?: number, attempt?: number): ReactNode =>
    offered
      .filter((move) => ('task' in move ? move.task === task && move.attempt === attempt : task === undefined))
      .map((move, index) => (
        <button
          key={index}
          type="button"
          className={`button ${move.action === 'commitJob' ? 'primary' : ''}`}
          aria-label={labelsOf(move, sandbox)[1]}
          onClick={() => {
            hasMoved.current = true
            playMoves([...moves, move])
          }}
        >
          {labelsOf(move, sandbox)[0]}
        </button>
      ))

  return (
    <div ref={ref} className="stack">
      <div className="thirds">
        {sandbox.tasks.map((attempts, task) => (
          <div key={task} className="sandbox-task stack" role="group" aria-label={t`Task ${task}`}>
            <PartitionTag partition={task} capital />
            {attempts.map((state, attempt) => (
              <div key={attempt} className="row">
                <span className={`attempt small ${state}`}>
                  {attemptLabel({ task, attempt })} <b>{stateName(state)}</b>
                </span>
                {buttonsFor(task, attempt)}
              </div>
            ))}
            <div className="row">{buttonsFor(task, attempts.length)}</div>
          </div>
        ))}
      </div>
      <div className="row">
        {sandbox.job !== 'running' && (
          <b>{sandbox.job === 'committed' ? t`The job was committed.` : t`The job was aborted.`}</b>
        )}
        {buttonsFor()}
        {moves.length > 0 && (
          <>
            <button type="button" className="button quiet" onClick={() => playMoves(moves.slice(0, -1))}>
              {t`Undo the last action`}
            </button>
            <button type="button" className="button quiet" onClick={() => playMoves([])}>
              {t`Start again`}
            </button>
          </>
        )}
      </div>
    </div>
  )
}

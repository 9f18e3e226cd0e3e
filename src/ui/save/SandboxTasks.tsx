import { useEffect, useRef, type ReactNode } from 'react'
import { isDone, isRunning, movesIn, type AttemptState, type Move, type Sandbox } from '../../core/output/sandbox'
import { PartitionTag } from '../shared/PartitionTag'
import { playMoves, useSandbox } from './sandbox-state'

const STATES: Record<AttemptState, string> = {
  launched: 'launched',
  writing: 'half written',
  succeeded: 'succeeded',
  denied: 'commit denied',
  failed: 'failed',
  killed: 'killed',
}

function labelOf(move: Move, { tasks }: Sandbox): string {
  if (!('task' in move)) return move.action === 'commitJob' ? 'Commit the job' : 'Abort the job'
  const attempts = tasks[move.task]
  if (move.action === 'launch') return attempts.some(isRunning) ? 'Launch a speculative attempt' : 'Retry'
  if (move.action === 'fail') return isDone(attempts) ? 'Kill' : 'Fail'
  return move.action === 'write' ? 'Write' : 'Finish'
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
          aria-label={task === undefined ? undefined : `${labelOf(move, sandbox)}: task ${task}.${attempt}`}
          onClick={() => {
            hasMoved.current = true
            playMoves([...moves, move])
          }}
        >
          {labelOf(move, sandbox)}
        </button>
      ))

  return (
    <div ref={ref} className="stack">
      <div className="thirds">
        {sandbox.tasks.map((attempts, task) => (
          <div key={task} className="sandbox-task stack" role="group" aria-label={`Task ${task}`}>
            <PartitionTag partition={task} capital />
            {attempts.map((state, attempt) => (
              <div key={attempt} className="row">
                <span className={`attempt small ${state}`}>
                  task {task}.{attempt} <b>{STATES[state]}</b>
                </span>
                {buttonsFor(task, attempt)}
              </div>
            ))}
            <div className="row">{buttonsFor(task, attempts.length)}</div>
          </div>
        ))}
      </div>
      <div className="row">
        {sandbox.job !== 'running' && <b>The job was {sandbox.job}.</b>}
        {buttonsFor()}
        {moves.length > 0 && (
          <>
            <button type="button" className="button quiet" onClick={() => playMoves(moves.slice(0, -1))}>
              Take back a move
            </button>
            <button type="button" className="button quiet" onClick={() => playMoves([])}>
              Start again
            </button>
          </>
        )}
      </div>
    </div>
  )
}

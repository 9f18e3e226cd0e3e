import { plural, t } from '@lingui/core/macro'
import { useState, type ReactNode } from 'react'
import type { WriteGoal, WriteProposal } from '../../core/explain/advice/advise-write'
import { parseCount, parseSize } from '../../core/model/sizes'
import { useQuery } from '../../state/queries/use-query'
import { useScenario } from '../../state/scenario/scenario'
import { failureText } from '../../wording/failures'
import { Progress } from '../shared/Progress'
import { visible } from '../shared/text'
import { ValueBox } from '../shared/ValueBox'
import { callTexts } from './call-text'
import { estimateText, expectedFilesText } from './count-words'
import { applyProposal } from './remedies'
import './files-advice.css'

function Proposed({ proposal, isCurrent }: { proposal: WriteProposal; isCurrent: boolean }): ReactNode {
  const setup = useScenario((scenario) => scenario.setup)
  const { steps, write = setup.write, shuffles, readTasks, medianBytes } = proposal
  const calls = callTexts({ steps, write })
  const isInUse = calls.join() === callTexts(setup).join()
  const isSameWrite = callTexts({ write }).join() === callTexts({ write: setup.write }).join()
  const shown = isSameWrite ? callTexts({ steps }) : calls
  const [files, size] = [expectedFilesText(proposal.files), estimateText(medianBytes)]
  const cost = shuffles
    ? t`It shuffles every row.`
    : plural(readTasks, {
        one: 'It needs no shuffle, and # task reads.',
        other: 'It needs no shuffle, and # tasks read.',
      })
  return (
    <div className="files-proposal stack">
      <code>{shown.length > 0 ? shown.map((call, nth) => <div key={nth}>.{call}</div>) : t`no step`}</code>
      <p>
        {t`This gives ${files}.`} {medianBytes > 0 && t`Their median is ${size}.`} <span className="muted">{cost}</span>
      </p>
      <button
        type="button"
        className="button"
        aria-label={isInUse ? undefined : t`Apply for ${files}`}
        aria-disabled={isInUse || !isCurrent}
        onClick={() => isCurrent && applyProposal(proposal)}
      >
        {isInUse ? t`This is in use` : t`Apply`}
      </button>
    </div>
  )
}

function Proposals({ goal }: { goal: WriteGoal }): ReactNode {
  const { answer, failure, isCurrent } = useQuery('writes.propose', goal, { priority: 'rest' })
  if (failure) return <p className="error-text">{visible(failureText(failure))}</p>
  if (!answer) return <Progress label={t`Planning`} />
  const { proposals } = answer
  return (
    <div className="stack" aria-busy={!isCurrent}>
      {proposals.length === 0 && <p>{t`No step comes near that.`}</p>}
      {proposals.length > 0 && !proposals.some(({ isMet }) => isMet) && (
        <p>{t`No step is sure to give exactly that. Here is what comes nearest.`}</p>
      )}
      {proposals.map((proposal, nth) => (
        <Proposed key={nth} proposal={proposal} isCurrent={isCurrent} />
      ))}
    </div>
  )
}

function goalOf(kind: WriteGoal['kind'], text: string): WriteGoal | undefined {
  if (kind === 'onePerFolder') return { kind }
  if (text.trim() === '') return undefined
  return kind === 'count' ? { kind, count: parseCount(text) } : { kind, bytes: parseSize(text) }
}

/** With folders it opens on one file in each, which is the usual cure for too many. */
export function FilesAdvice({ hasFolders }: { hasFolders: boolean }): ReactNode {
  const [chosen, setChosen] = useState<WriteGoal['kind']>()
  const [typed, setTyped] = useState({ count: '', size: '' })
  const kind = chosen && chosen !== 'onePerFolder' ? chosen : hasFolders ? 'onePerFolder' : 'count'
  const goal = goalOf(kind, kind === 'onePerFolder' ? '' : typed[kind])
  return (
    <section className="stack" aria-labelledby="advice-title">
      <h2 id="advice-title" className="eyebrow">{t`I want`}</h2>
      <div className="row files-goal">
        <select
          className="input"
          aria-label={t`Kind of goal`}
          value={kind}
          onChange={({ target }) => setChosen(target.value as WriteGoal['kind'])}
        >
          <option value="count">{t`this many files`}</option>
          <option value="size">{t`files of about`}</option>
          {hasFolders && <option value="onePerFolder">{t`one file in each folder`}</option>}
        </select>
        {kind !== 'onePerFolder' && (
          <ValueBox
            key={kind}
            aria-label={t`Wanted`}
            placeholder={kind === 'count' ? '10' : '128m'}
            shown={typed[kind]}
            parse={(text) => (goalOf(kind, text) ? text : '')}
            onValue={(text) => setTyped({ ...typed, [kind]: text })}
          />
        )}
      </div>
      <div aria-live="polite">{goal && <Proposals key={JSON.stringify(goal)} goal={goal} />}</div>
    </section>
  )
}

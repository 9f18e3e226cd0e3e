import { useState, type FormEvent, type ReactNode } from 'react'
import type { Advice as Found, Obstacle, Proposal } from '../../core/advice/advise'
import { withChanges } from '../../core/advice/routes'
import { InputError } from '../../core/errors'
import type { Setup } from '../../core/scenario/scenario'
import { formatCount, formatSize, parseCount, parseSize, plural } from '../../core/sizes'
import { answered } from '../../state/notices'
import { updateSetup, useScenario } from '../../state/scenario'
import { useAction } from '../../state/use-action'
import type { Overview } from '../../worker/queries/plan'
import { Progress } from '../shared/Progress'
import { visible } from '../shared/text'
import './advice.css'

type Wish = { count: number } | { bytes: number }

function obstacleWords(obstacle: Obstacle, wish: Wish, { fileCount, totalSize, reasons }: Overview): string {
  const count = 'count' in wish ? wish.count : Math.max(1, Math.round(totalSize / wish.bytes))
  const words: Record<Obstacle, string> = {
    onePerFile: `A split never spans two files, and there are ${formatCount(fileCount)}. Call coalesce(${count}) after reading, or use spark.read.text, which packs files.`,
    cannotBeCut: `${reasons.api === 'wholeTextFiles' ? 'This reader never cuts a file' : 'Some of these files cannot be cut'}. Call repartition(${count}) after reading.`,
    tooFewBytes: `The input has only ${formatSize(totalSize)}.`,
    steps: `The count moves in steps, and they pass over it. After reading, repartition(${count}) gives any number.`,
  }
  return words[obstacle]
}

function Proposed({ proposal: { changes, partitionCount, medianBytes } }: { proposal: Proposal }): ReactNode {
  const result = (
    <>
      <b>{plural(partitionCount, 'partition')}</b>, with a median of {formatSize(medianBytes)}
    </>
  )
  if (changes.length === 0) return <p>The present settings give {result}.</p>
  return (
    <div className="proposal stack">
      <p>This gives {result}:</p>
      <div className="formula">
        {changes.map(({ key, value }) => (
          <div key={key}>{value === undefined ? `unset ${key}` : `${key} = ${value}`}</div>
        ))}
      </div>
      <button type="button" className="button" onClick={() => updateSetup((setup) => withChanges(setup, changes))}>
        Apply for {plural(partitionCount, 'partition')}
      </button>
    </div>
  )
}

export function Advice({ overview }: { overview: Overview }): ReactNode {
  const [kind, setKind] = useState<'count' | 'bytes'>('count')
  const [text, setText] = useState('')
  const [error, setError] = useState<string>()
  const [found, setFound] = useState<Found & { wish: Wish; setup: Setup; filesRevision: number }>()
  // Advice holds for the scenario that it was planned on, and no other.
  const isCurrent = useScenario(
    ({ setup, filesRevision }) => found?.setup === setup && found.filesRevision === filesRevision,
  )
  const search = useAction('advice.find')
  if (overview.totalSize === 0) return null

  async function find(event: FormEvent): Promise<void> {
    event.preventDefault()
    try {
      const wish = kind === 'count' ? { count: parseCount(text) } : { bytes: parseSize(text) }
      setError(undefined)
      const { setup, filesRevision } = useScenario.getState()
      const outcome = await search.run(wish)
      if (answered(outcome)) setFound({ ...outcome.answer, wish, setup, filesRevision })
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown
      setError(thrown.message)
    }
  }

  const shown = isCurrent && !error ? found : undefined
  return (
    <section className="advice stack" aria-labelledby="advice-title">
      <h2 id="advice-title" className="eyebrow">
        I want
      </h2>
      <form className="wish" onSubmit={find}>
        <select
          className="input"
          aria-label="Kind of wish"
          value={kind}
          onChange={({ target }) => setKind(target.value as typeof kind)}
        >
          <option value="count">this many partitions</option>
          <option value="bytes">partitions of about</option>
        </select>
        <input
          className="input mono"
          aria-label="Wanted"
          aria-invalid={!!error}
          placeholder={kind === 'count' ? '200' : '256m'}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button className="button">Find settings</button>
      </form>
      {error && (
        <p className="error-text" role="alert">
          {visible(error)}
        </p>
      )}
      {search.isRunning && <Progress label="Planning" onCancel={search.cancel} />}
      <div className="stack" aria-live="polite">
        {shown?.obstacle && (
          <p>
            <b>No read setting gets there.</b> {obstacleWords(shown.obstacle, shown.wish, overview)} The nearest:
          </p>
        )}
        {shown?.proposals.map((proposal) => (
          <Proposed key={proposal.partitionCount} proposal={proposal} />
        ))}
      </div>
    </section>
  )
}

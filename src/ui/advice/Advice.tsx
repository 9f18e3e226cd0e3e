import { useEffect, useEffectEvent, useMemo, useState, type FormEvent, type ReactNode } from 'react'
import type { Advice as Found, Obstacle, Proposal } from '../../core/explain/advice/advise'
import { withChanges } from '../../core/explain/advice/routes'
import { InputError } from '../../core/model/errors'
import { nameOf } from '../../core/fs/path'
import { formatCount, formatSize, parseCount, parseSize, plural } from '../../core/model/sizes'
import { answered } from '../../state/notices/notices'
import { updateSetup, useScenario } from '../../state/scenario/scenario'
import { useAction } from '../../state/worker/use-action'
import { errorText } from '../../wording/failures'
import type { Overview } from '../../worker/queries/plan'
import { Progress } from '../shared/Progress'
import { visible } from '../shared/text'
import './advice.css'

type Wish = { count: number } | { bytes: number }

function uncutWords({ tally: { unsplittable, largestUnsplittable }, reasons }: Overview): string {
  if (reasons.api === 'wholeTextFiles') return 'This reader never cuts a file.'
  if (!largestUnsplittable) return 'With wholetext, no file is cut.'
  const name = visible(nameOf(largestUnsplittable.path))
  return `${unsplittable > 1 ? `${formatCount(unsplittable)} compressed files` : `The compressed file ${name}`} cannot be split.`
}

function obstacleWords(obstacle: Obstacle, wish: Wish, overview: Overview): string {
  const { fileCount, totalSize } = overview
  const count = 'count' in wish ? wish.count : Math.max(1, Math.round(totalSize / wish.bytes))
  const words: Record<Obstacle, string> = {
    onePerFile: `A split never spans two files, and there are ${formatCount(fileCount)}. Call coalesce(${count}) after reading, or use spark.read.text, which packs files.`,
    cannotBeCut: `${uncutWords(overview)} Call repartition(${count}) after reading.`,
    tooFewBytes: `The input has only ${formatSize(totalSize)}.`,
    steps: `The number of partitions jumps as the split size changes. Call repartition(${count}) after reading, which gives any number.`,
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
      <p>These settings give {result}:</p>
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
  const setup = useScenario((scenario) => scenario.setup)
  const filesRevision = useScenario((scenario) => scenario.filesRevision)
  // Advice and errors hold for the wish and the scenario that they were found for, and for no other.
  const asked = useMemo(() => ({ kind, text, setup, filesRevision }), [kind, text, setup, filesRevision])
  const [reply, setReply] = useState<{ asked: typeof asked; found?: Found & { wish: Wish }; error?: string }>()
  const search = useAction('advice.find')
  const cancel = useEffectEvent(search.cancel)
  useEffect(() => () => cancel(), [asked])
  if (overview.totalSize === 0) return null

  async function find(event: FormEvent): Promise<void> {
    event.preventDefault()
    try {
      const wish = kind === 'count' ? { count: parseCount(text) } : { bytes: parseSize(text) }
      const outcome = await search.run(wish)
      if (answered(outcome)) setReply({ asked, found: { ...outcome.answer, wish } })
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown
      setReply({ asked, error: errorText(thrown) })
    }
  }

  const { found: shown, error } = reply?.asked === asked ? reply : {}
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
            <b>No read setting gets there.</b> {obstacleWords(shown.obstacle, shown.wish, overview)}{' '}
            {shown.proposals.length > 1
              ? 'Here are the nearest results on either side.'
              : 'Here is the nearest result.'}
          </p>
        )}
        {shown?.proposals.map((proposal) => (
          <Proposed key={proposal.partitionCount} proposal={proposal} />
        ))}
      </div>
    </section>
  )
}

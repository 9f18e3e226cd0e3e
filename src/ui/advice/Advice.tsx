import { plural, t } from '@lingui/core/macro'
import { Plural, Trans } from '@lingui/react/macro'
import { useEffect, useEffectEvent, useMemo, useState, type FormEvent, type ReactNode } from 'react'
import type { Advice as Found, Obstacle, Proposal } from '../../core/explain/advice/advise'
import { withChanges } from '../../core/explain/advice/routes'
import { InputError } from '../../core/model/errors'
import { nameOf } from '../../core/fs/path'
import { formatCount, formatSize, parseCount, parseSize } from '../../core/model/sizes'
import { readsText, traitsOf } from '../../core/readers/traits'
import { answered } from '../../state/notices/notices'
import { updateSetup, useScenario } from '../../state/scenario/scenario'
import { useAction } from '../../state/worker/use-action'
import { asCode } from '../../wording/as-code'
import { errorText } from '../../wording/failures'
import { modelText, rewriteText } from '../../wording/groups'
import { joinSentences } from '../../wording/joins'
import type { Overview } from '../../worker/queries/plan'
import { Progress } from '../shared/Progress'
import { visible } from '../shared/text'
import './advice.css'

/** What the user wants: a number of partitions, or partitions of a size. */
type Goal = { count: number } | { bytes: number }

function missedGoalText({ goal, groups }: Found & { goal: Goal }): string {
  if ('count' in goal) {
    const { count } = goal
    if (groups)
      return plural(count, {
        one: 'No read setting gives exactly # partition with rows.',
        other: 'No read setting gives exactly # partitions with rows.',
      })
    return plural(count, {
      one: 'No read setting gives exactly # partition.',
      other: 'No read setting gives exactly # partitions.',
    })
  }
  const size = formatSize(goal.bytes)
  return t`No read setting gives partitions of about ${size}.`
}

function unsplittableText({ tally: { unsplittable, largestUnsplittable }, setup }: Overview): string {
  if (!traitsOf(setup.read).cutsFiles) return t`This reader never cuts a file.`
  if (!largestUnsplittable) {
    return readsText(setup.read) ? t`With wholetext, no file is cut.` : t`With multiLine, no file is cut.`
  }
  const name = visible(nameOf(largestUnsplittable.path))
  return plural(unsplittable, {
    1: `The compressed file ${name} cannot be split.`,
    one: '# compressed file cannot be split.',
    other: '# compressed files cannot be split.',
  })
}

function tooFewGroupsText({ format, count, rewriteSize }: NonNullable<Found['groups']>): string {
  if (rewriteSize === undefined) return t`The files have no rows.`
  const cause = {
    parquet: () =>
      plural(count, {
        one: 'There is # row group, and one task reads all of it.',
        other: 'There are # row groups, and none can be divided between tasks.',
      }),
    orc: () =>
      plural(count, {
        one: 'There is # stripe, and one task reads all of it.',
        other: 'There are # stripes, and none can be divided between tasks.',
      }),
  }[format]()
  return joinSentences([
    cause,
    t`Smaller splits only add empty tasks.`,
    rewriteText(format, rewriteSize),
    t`Or call repartition after reading.`,
  ])
}

function groupsCaveat({ filesWithoutFooter, isModel }: NonNullable<Found['groups']>): string | false {
  if (filesWithoutFooter === 0) return isModel && modelText()
  return t`Some of these tasks may be empty, because not every file has a footer here. To leave those out, assume a size under the map.`
}

function obstacleText(obstacle: Obstacle, { goal, groups }: Found & { goal: Goal }, overview: Overview): string {
  const { fileCount, totalSize } = overview
  const count = 'count' in goal ? goal.count : Math.max(1, Math.round(totalSize / goal.bytes))
  const size = formatSize(totalSize)
  switch (obstacle) {
    case 'onePerFile':
      return t`A split never spans two files, and there ${plural(fileCount, { one: 'is # file', other: 'are # files' })}. Call coalesce(${count}) after reading, or use spark.read.text, which packs several files into a partition.`
    case 'cannotBeCut':
      return joinSentences([unsplittableText(overview), t`Call repartition(${count}) after reading.`])
    case 'tooFewBytes':
      return t`The input has only ${size}.`
    case 'tooFewGroups':
      return tooFewGroupsText(groups!)
    case 'steps':
      return t`The number of partitions jumps as the split size changes. Call repartition(${count}) after reading, which gives any number.`
  }
}

function Proposed({ proposal }: { proposal: Proposal }): ReactNode {
  const { changes, partitionCount, medianBytes, emptyCount = 0 } = proposal
  const withRows = formatCount(partitionCount - emptyCount)
  const empty =
    emptyCount > 0 &&
    plural(emptyCount, {
      one: `Rows go to ${withRows} of them, and # is empty.`,
      other: `Rows go to ${withRows} of them, and # are empty.`,
    })
  const median = formatSize(medianBytes)
  if (changes.length === 0)
    return (
      <p>
        <Trans>
          The present settings give{' '}
          <b>
            <Plural value={partitionCount} one="# partition" other="# partitions" />
          </b>
          , with a median of {median}.
        </Trans>
        {empty && ` ${empty}`}
      </p>
    )
  return (
    <div className="proposal stack">
      <p>
        <Trans>
          These settings give{' '}
          <b>
            <Plural value={partitionCount} one="# partition" other="# partitions" />
          </b>
          , with a median of {median}:
        </Trans>
      </p>
      <div className="formula">
        {changes.map(({ key, value }) => (
          <div key={key}>{value === undefined ? t`unset ${key}` : asCode(`${key} = ${value}`)}</div>
        ))}
      </div>
      {empty && <p>{empty}</p>}
      <button type="button" className="button" onClick={() => updateSetup((setup) => withChanges(setup, changes))}>
        {plural(partitionCount, { one: 'Apply for # partition', other: 'Apply for # partitions' })}
      </button>
    </div>
  )
}

export function Advice({ overview }: { overview: Overview }): ReactNode {
  const [kind, setKind] = useState<'count' | 'bytes'>('count')
  const [text, setText] = useState('')
  const setup = useScenario((scenario) => scenario.setup)
  const filesRevision = useScenario((scenario) => scenario.filesRevision)
  // Advice and errors hold for the goal and the scenario that they were found for, and for no other.
  const asked = useMemo(() => ({ kind, text, setup, filesRevision }), [kind, text, setup, filesRevision])
  const [reply, setReply] = useState<{ asked: typeof asked; found?: Found & { goal: Goal }; error?: string }>()
  const search = useAction('advice.find')
  const cancel = useEffectEvent(search.cancel)
  useEffect(() => () => cancel(), [asked])
  if (overview.totalSize === 0) return null

  async function find(event: FormEvent): Promise<void> {
    event.preventDefault()
    try {
      const goal = kind === 'count' ? { count: parseCount(text) } : { bytes: parseSize(text) }
      const outcome = await search.run(goal)
      if (answered(outcome)) setReply({ asked, found: { ...outcome.answer, goal } })
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown
      setReply({ asked, error: errorText(thrown) })
    }
  }

  const { found: shown, error } = reply?.asked === asked ? reply : {}
  const caveat = shown?.groups && groupsCaveat(shown.groups)
  return (
    <section className="advice stack" aria-labelledby="advice-title">
      <h2 id="advice-title" className="eyebrow">
        <Trans>I want</Trans>
      </h2>
      <form className="goal" onSubmit={find}>
        <select
          className="input"
          aria-label={t`Kind of goal`}
          value={kind}
          onChange={({ target }) => setKind(target.value as typeof kind)}
        >
          <option value="count">
            <Trans>this many partitions</Trans>
          </option>
          <option value="bytes">
            <Trans>partitions of about</Trans>
          </option>
        </select>
        <input
          className="input mono"
          aria-label={t`Wanted`}
          aria-invalid={!!error}
          placeholder={kind === 'count' ? '200' : '256m'}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={({ key }) => key === 'Escape' && setText('')}
        />
        <button className="button">
          <Trans>Find settings</Trans>
        </button>
      </form>
      {error && (
        <p className="error-text" role="alert">
          {visible(error)}
        </p>
      )}
      {search.isRunning && <Progress label={t`Planning`} onCancel={search.cancel} />}
      <div className="stack" aria-live="polite">
        {shown?.obstacle && (
          <p>
            <b>{missedGoalText(shown)}</b> {obstacleText(shown.obstacle, shown, overview)}{' '}
            {shown.proposals.length > 1
              ? t`Here are the nearest results on either side.`
              : t`Here is the nearest result.`}
          </p>
        )}
        {shown?.proposals.map((proposal) => (
          <Proposed key={[proposal.partitionCount, proposal.emptyCount].join()} proposal={proposal} />
        ))}
        {caveat && <p className="muted">{caveat}</p>}
      </div>
    </section>
  )
}

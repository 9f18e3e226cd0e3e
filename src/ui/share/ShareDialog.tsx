import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { useEffect, useState, type ReactNode } from 'react'
import { EXAMPLE } from '../../example/example'
import { QUESTIONS, type Question } from '../../core/model/question'
import type { Scenario } from '../../core/model/scenario'
import type { Included } from '../../share/capture'
import { SHARE_LIMITS, type Carrier } from '../../share/limits'
import { formatSize } from '../../core/model/sizes'
import { ask } from '../../state/worker/ask'
import { choiceOf } from '../../core/readers/traits'
import { useScenario } from '../../state/scenario/scenario'
import { useView } from '../../state/view/view'
import { useTemporary } from '../../state/workspace/temporary'
import { failureText } from '../../wording/failures'
import type { Outcome } from '../../worker/protocol'
import type { Shared } from '../../worker/queries/share'
import { Dialog } from '../shared/Dialog'
import { LinkButton } from '../shared/LinkButton'
import { Segments } from '../shared/Segments'
import { visible } from '../shared/text'
import { Contents } from './Contents'
import { Handover, WAYS, type Way } from './Handover'
import './share.css'

const PURPOSES: Record<Way, () => string> = {
  link: () => t`The link opens this picture. All of it is in the link itself, and nothing is uploaded.`,
  embed: () => t`The snippet puts only the sliders and the picture on a web page, such as a course page.`,
  file: () => t`You can open a scenario file here, or give it to splitscope explain.`,
}

/** A scenario file can be the user's own, so it counts as private. */
function originalOf(): Scenario | undefined {
  const { temporary } = useTemporary.getState()
  return !temporary ? EXAMPLE : temporary.kind === 'file' ? undefined : temporary.scenario
}

/** Never gives the answer to an earlier choice, which could hold more than the user now wants. */
function useShared(carrier: Carrier, included: Included): Outcome<Shared> | undefined {
  const [last, setLast] = useState<{ carrier: Carrier; included: Included; outcome: Outcome<Shared> }>()
  useEffect(() => {
    const asking = new AbortController()
    const { signal } = asking
    const view = useView.getState()
    void ask('share.pack', { carrier, included, view, original: originalOf() }, { signal }).then(
      (outcome) => signal.aborted || setLast({ carrier, included, outcome }),
    )
    return () => asking.abort()
  }, [carrier, included])
  return last?.carrier === carrier && last.included === included ? last.outcome : undefined
}

export function ShareDialog({ first, onClose }: { first: Way; onClose(): void }): ReactNode {
  const [way, setWay] = useState(first)
  const [included, setIncluded] = useState<Included>({ names: false, content: false, layouts: false })
  const [question, setQuestion] = useState<Question>()
  const hasLayouts = useScenario(({ setup }) => !!choiceOf(setup.read).isBinary)
  const carrier = way === 'file' ? 'file' : 'link'
  const outcome = useShared(carrier, included)
  const shared = outcome?.kind === 'answered' ? outcome.answer : undefined
  const [isPrivate, setPrivate] = useState(false)
  if (outcome && !shared?.isPublished && !isPrivate) setPrivate(true)

  const maxSize = formatSize(SHARE_LIMITS[carrier].content.max)
  const checkbox = (key: keyof Included, label: string): ReactNode => (
    <label className="check">
      <input
        type="checkbox"
        checked={included[key]}
        onChange={({ target }) => setIncluded({ ...included, [key]: target.checked })}
      />
      {label}
    </label>
  )

  return (
    <Dialog title={t`Share`} onClose={onClose}>
      <div className="share stack">
        <Segments
          label={t`Share as`}
          options={WAYS}
          labels={{ link: t`Link`, embed: t`Embed`, file: t`File` }}
          chosen={way}
          onChoose={setWay}
        />
        <p className="muted">
          {question && way === 'embed'
            ? t`The snippet puts the exercise on a web page, such as a course page.`
            : PURPOSES[way]()}
        </p>
        {carrier === 'link' && (
          <div className="stack">
            <label className="check">
              <input
                type="checkbox"
                checked={!!question}
                onChange={({ target }) => setQuestion(target.checked ? 'partitions' : undefined)}
              />
              <Trans>Share as an exercise, which hides the answer until the learner has guessed</Trans>
            </label>
            {question && (
              <Segments
                label={t`The question`}
                options={QUESTIONS}
                labels={{ partitions: t`How many partitions?`, files: t`How many output files?` }}
                chosen={question}
                onChoose={setQuestion}
              />
            )}
          </div>
        )}
        {isPrivate && (
          <fieldset>
            <legend>
              <Trans>Settings and file sizes are included, with neutral names in place of yours. Also include:</Trans>
            </legend>
            {checkbox('names', t`The path, and the names of files and hosts`)}
            {hasLayouts &&
              checkbox(
                'layouts',
                t`The layout of the files: each row group’s or stripe’s place and row count, but no values`,
              )}
            {checkbox('content', t`The content of the files, up to ${maxSize}`)}
            {!included.content && !hasLayouts && (
              <p className="small muted">
                <Trans>Without content, your files show their splits but no lines.</Trans>
              </p>
            )}
            {shared?.dropsSteps && (
              <p className="small muted">
                <Trans>The steps and the write go by the names of folders, so without names they are left out.</Trans>
              </p>
            )}
            {shared?.movesReplicas && (
              <p className="small muted">
                <Trans>
                  In this scenario the paths decide which hosts hold the replicas, so without names the replicas are
                  shown on other hosts.
                </Trans>
              </p>
            )}
          </fieldset>
        )}
        {!outcome && (
          <p className="muted">
            <Trans>Packing…</Trans>
          </p>
        )}
        {outcome?.kind === 'failed' && (
          <p className="problem" role="alert">
            {visible(failureText(outcome.failure))}
            {carrier === 'link' && outcome.failure.refusal?.code === 'pastLimit' && (
              <>
                {' '}
                <Trans>
                  Include less, or <LinkButton onClick={() => setWay('file')}>use a scenario file</LinkButton>.
                </Trans>
              </>
            )}
          </p>
        )}
        {shared && <Contents scenario={shared.scenario} view={shared.view} isOpen={isPrivate} />}
        {shared && <Handover key={way} way={way} packed={shared.packed} question={question} />}
      </div>
    </Dialog>
  )
}

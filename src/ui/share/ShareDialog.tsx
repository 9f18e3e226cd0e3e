import { useEffect, useState, type ReactNode } from 'react'
import { EXAMPLE } from '../../example/example'
import type { Scenario } from '../../core/model/scenario'
import type { Included } from '../../share/capture'
import { SHARE_LIMITS, type Carrier } from '../../share/limits'
import { formatSize } from '../../core/model/sizes'
import { ask } from '../../state/worker/ask'
import { useView } from '../../state/view/view'
import { useTemporary } from '../../state/workspace/temporary'
import { failureText } from '../../wording/failures'
import type { Outcome } from '../../worker/protocol'
import type { Parcel } from '../../worker/queries/share'
import { Dialog } from '../shared/Dialog'
import { LinkButton } from '../shared/LinkButton'
import { Segments } from '../shared/Segments'
import { visible } from '../shared/text'
import { Contents } from './Contents'
import { Handover, WAYS, type Way } from './Handover'

const PURPOSES: Record<Way, string> = {
  link: 'The link opens this picture. All of it is in the link itself, and nothing is uploaded.',
  embed: 'For a course page: only the sliders and the picture.',
  file: 'A scenario file opens here, and splitscope explain reads it too.',
}

/** A scenario file can be the user's own, so it counts as private. */
function originalOf(): Scenario | undefined {
  const { temporary } = useTemporary.getState()
  return !temporary ? EXAMPLE : temporary.kind === 'file' ? undefined : temporary.scenario
}

/** Never gives the answer to an earlier choice, which could hold more than the user now wants. */
function useParcel(carrier: Carrier, included: Included): Outcome<Parcel> | undefined {
  const [last, setLast] = useState<{ carrier: Carrier; included: Included; outcome: Outcome<Parcel> }>()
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
  const [included, setIncluded] = useState({ names: false, content: false })
  const carrier = way === 'file' ? 'file' : 'link'
  const outcome = useParcel(carrier, included)
  const parcel = outcome?.kind === 'answered' ? outcome.answer : undefined
  const [isPrivate, setPrivate] = useState(false)
  if (outcome && !parcel?.isPublished && !isPrivate) setPrivate(true)

  const tick = (key: keyof Included, label: string): ReactNode => (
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
    <Dialog title="Share" onClose={onClose}>
      <div className="share stack">
        <Segments label="Share as" options={WAYS} chosen={way} onChoose={setWay} />
        <p className="muted">{PURPOSES[way]}</p>
        {isPrivate && (
          <fieldset>
            <legend>Settings and sizes go in, under neutral names. Also include:</legend>
            {tick('names', 'The path, and the names of files and hosts')}
            {tick('content', `The content of the files, up to ${formatSize(SHARE_LIMITS[carrier].content.max)}`)}
            {!included.content && (
              <p className="small muted">Without content, your files show their splits but no lines.</p>
            )}
            {parcel?.movesReplicas && (
              <p className="small muted">
                In this scenario the paths decide where the replicas lie, so without names they lie on other hosts.
              </p>
            )}
          </fieldset>
        )}
        {!outcome && <p className="muted">Packing…</p>}
        {outcome?.kind === 'failed' && (
          <p className="problem" role="alert">
            {visible(failureText(outcome.failure))}
            {carrier === 'link' && outcome.failure.refusal?.code === 'pastLimit' && (
              <>
                {' '}
                Include less, or <LinkButton onClick={() => setWay('file')}>use a scenario file</LinkButton>.
              </>
            )}
          </p>
        )}
        {parcel && <Contents scenario={parcel.scenario} view={parcel.view} isOpen={isPrivate} />}
        {parcel && <Handover key={way} way={way} packed={parcel.packed} />}
      </div>
    </Dialog>
  )
}

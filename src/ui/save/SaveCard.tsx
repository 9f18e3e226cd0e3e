import { Save } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { HDFS, LOCAL, isLocal } from '../../core/fs/namespace'
import type { Failure } from '../../core/model/failure'
import { SAVE_CODECS, type ReadApi, type SaveCall, type SaveCodec } from '../../core/model/scenario'
import { answered, notify } from '../../state/notices/notices'
import { updateSetup, useScenario } from '../../state/scenario/scenario'
import { useAction } from '../../state/worker/use-action'
import { useQuery } from '../../state/queries/use-query'
import { useView } from '../../state/view/view'
import { useIsSaved } from '../../state/workspace/storage'
import type { Destination } from '../../worker/queries/save'
import { Card } from '../shared/Card'
import { LinkButton } from '../shared/LinkButton'
import { Problem } from '../shared/Problem'
import { visible } from '../shared/text'
import { ActionButton } from './ActionButton'
import { CommitSettings } from './CommitSettings'

/** What stands between each reader and an RDD of text. */
const TO_TEXT: Record<ReadApi, string> = {
  textFile: '',
  dataFrame: '.as[String].rdd',
  newAPIHadoopFile: '.values',
  wholeTextFiles: '.values',
}

function setCall(save: SaveCall, gesture?: string): void {
  updateSetup((setup) => ({ ...setup, save }), gesture)
}

function CodecSettings({ codec }: { codec: SaveCodec }): ReactNode {
  const { answer = [] } = useQuery('save.codecSettings', codec, { follows: 'files' })
  return (
    <div className="formula" role="group" aria-label="Settings that the codec turns on">
      <div className="muted">The codec turns these on, for this save only:</div>
      {answer.map(([key, value]) => (
        <div key={key}>
          {key}=<b>{value}</b>
        </div>
      ))}
    </div>
  )
}

function Whereabouts({ call, destination }: { call: SaveCall; destination: Destination }): ReactNode {
  const { uri, hasChecksumFiles } = destination
  const isKept = useIsSaved() && !isLocal(uri)
  return (
    <p className="muted">
      One part for each partition, empty ones too{hasChecksumFiles && ', each with a .crc file'}.{' '}
      {isKept
        ? 'They are kept in this browser, and go nowhere else.'
        : 'They last for this visit: download them to keep them.'}{' '}
      <LinkButton onClick={() => setCall({ ...call, path: `${isLocal(uri) ? HDFS : LOCAL}/output` })}>
        {isLocal(uri) ? 'Use the virtual HDFS' : 'Use file:///'}
      </LinkButton>
    </p>
  )
}

export function SaveCard({ call, destination }: { call: SaveCall; destination?: Destination }): ReactNode {
  const api = useScenario(({ setup }) => setup.read.api)
  const saving = useAction('save.run', { label: 'Saving' })
  const [failed, setFailed] = useState<{ failure: Failure; revision: number }>()
  // Any change to the settings or the files may have removed the cause.
  const failure = useScenario(({ revision }) => (failed?.revision === revision ? failed.failure : undefined))
  const freePath = failure?.javaClass === 'FileAlreadyExistsException' ? destination?.freePath : undefined

  async function save(made: SaveCall): Promise<void> {
    if (saving.isRunning) return
    setCall(made)
    setFailed(undefined)
    const { revision } = useScenario.getState()
    const outcome = await saving.run(made)
    const isOnCard = useView.getState().tab === 'save' && useScenario.getState().revision === revision
    if (outcome.kind === 'cancelled') notify({ tone: 'info', text: 'The save was cancelled. Nothing was written.' })
    else if (outcome.kind === 'failed' && isOnCard) setFailed({ ...outcome, revision })
    else if (answered(outcome)) notify({ tone: 'info', text: `Saved to ${outcome.answer}.` })
  }

  return (
    <Card title="Save">
      <div className="row save-call">
        <span className="mono">{TO_TEXT[api]}.saveAsTextFile(</span>
        <input
          type="text"
          className="input mono"
          aria-label="Output path"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          value={call.path}
          onChange={({ target }) => setCall({ ...call, path: target.value }, 'output path')}
          onKeyDown={({ key }) => key === 'Enter' && void save(call)}
        />
        <span className="mono">,</span>
        <select
          className="input mono"
          aria-label="Codec"
          value={call.codec ?? ''}
          onChange={({ target }) => setCall({ ...call, codec: SAVE_CODECS.find((codec) => codec === target.value) })}
        >
          <option value="">no codec</option>
          {SAVE_CODECS.map((codec) => (
            <option key={codec}>{codec}</option>
          ))}
        </select>
        <span className="mono">)</span>
        <ActionButton
          icon={Save}
          label="Save"
          doing={saving.progress?.phase === 'storing' ? 'Storing' : 'Writing'}
          primary
          action={saving}
          onStart={() => save(call)}
        />
      </div>
      {failure && (
        <Problem failure={failure} title={failure.kind === 'input' ? 'Nothing was saved.' : undefined}>
          {freePath && (
            <p>
              Spark never saves into a folder that exists, even an empty one.{' '}
              <LinkButton onClick={() => save({ ...call, path: freePath })}>Save to {visible(freePath)}</LinkButton>
            </p>
          )}
        </Problem>
      )}
      {destination && <Whereabouts call={call} destination={destination} />}
      {call.codec && <CodecSettings codec={call.codec} />}
      <CommitSettings />
    </Card>
  )
}

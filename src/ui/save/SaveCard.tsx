import { plural, t } from '@lingui/core/macro'
import { Save } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { HDFS, LOCAL, isLocal } from '../../core/fs/namespace'
import type { Failure } from '../../core/model/failure'
import { SAVE_CODECS, type SaveCall, type SaveCodec } from '../../core/model/scenario'
import { answered, notify } from '../../state/notices/notices'
import { updateSetup, useScenario } from '../../state/scenario/scenario'
import { useAction } from '../../state/worker/use-action'
import { useQuery } from '../../state/queries/use-query'
import { useView } from '../../state/view/view'
import { useIsSaved } from '../../state/workspace/storage'
import { asCode } from '../../wording/as-code'
import type { Destination } from '../../worker/queries/save'
import { tabsOf } from '../readers/tabs'
import { Card } from '../shared/Card'
import { LinkButton } from '../shared/LinkButton'
import { Problem } from '../shared/Problem'
import { visible } from '../shared/text'
import { ActionButton, writingLabel } from './ActionButton'
import { CommitSettings } from './CommitSettings'

function setCall(save: SaveCall, gesture?: string): void {
  updateSetup((setup) => ({ ...setup, save }), gesture)
}

const savedWords = (path: string): string => t`Saved to ${path}.`
const saveToWords = (path: string): string => t`Save to ${path}`

function CodecSettings({ codec }: { codec: SaveCodec }): ReactNode {
  const { answer = [] } = useQuery('save.codecSettings', codec, { follows: 'files' })
  return (
    <div className="formula" role="group" aria-label={t`Settings that the codec turns on`}>
      <div className="muted">{t`The codec turns on these settings, for this save only:`}</div>
      {answer.map(([key, value]) => (
        <div key={key}>
          {key}=<b>{value}</b>
        </div>
      ))}
    </div>
  )
}

function DestinationNote({ call, destination }: { call: SaveCall; destination: Destination }): ReactNode {
  const { uri, hasChecksumFiles } = destination
  const isSaved = useIsSaved() && !isLocal(uri)
  return (
    <p className="muted">
      {hasChecksumFiles
        ? t`Spark writes one part file for each partition, even an empty one, with a .crc file beside it.`
        : t`Spark writes one part file for each partition, even an empty one.`}{' '}
      {isSaved
        ? t`The files are saved in this browser, and go nowhere else.`
        : t`The files are temporary, so download them if you want to keep them.`}{' '}
      <LinkButton onClick={() => setCall({ ...call, path: `${isLocal(uri) ? HDFS : LOCAL}/output` })}>
        {isLocal(uri) ? t`Use the virtual HDFS` : t`Use file:///`}
      </LinkButton>
    </p>
  )
}

interface SaveCardProps {
  call: SaveCall
  destination?: Destination
  /** Absent while Spark would fail before its first task. */
  fileCount?: number
}

export function SaveCard({ call, destination, fileCount }: SaveCardProps): ReactNode {
  const read = useScenario(({ setup }) => setup.read)
  const saving = useAction('save.run', { label: t`Saving` })
  const [failed, setFailed] = useState<{ failure: Failure; revision: number }>()
  // Any change to the settings or the files may have removed the cause.
  const failure = useScenario(({ revision }) => (failed?.revision === revision ? failed.failure : undefined))
  const freePath = failure?.javaClass === 'FileAlreadyExistsException' ? destination?.freePath : undefined
  const insideInput = useQuery(
    'save.pathOutsideInput',
    failure?.kind === 'spark' && !freePath ? call.path : undefined,
  ).answer
  const otherPath = freePath ?? insideInput?.path

  async function save(made: SaveCall): Promise<void> {
    if (saving.isRunning) return
    setCall(made)
    setFailed(undefined)
    const { revision } = useScenario.getState()
    const outcome = await saving.run(made)
    const isOnCard = useView.getState().tab === 'save' && useScenario.getState().revision === revision
    if (outcome.kind === 'cancelled') notify({ tone: 'info', text: t`The save was cancelled. Nothing was written.` })
    else if (outcome.kind === 'failed' && isOnCard) setFailed({ ...outcome, revision })
    else if (answered(outcome)) notify({ tone: 'info', text: savedWords(outcome.answer) })
  }

  return (
    <Card
      title={t`Save`}
      note={
        fileCount !== undefined &&
        plural(fileCount, { one: 'Spark would write # part file.', other: 'Spark would write # part files.' })
      }
    >
      <div className="row save-call">
        <span className="mono">{asCode(`${tabsOf(read).toText}.saveAsTextFile(`)}</span>
        <input
          type="text"
          className="input mono"
          aria-label={t`Output path`}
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
          aria-label={t`Codec`}
          value={call.codec ?? ''}
          onChange={({ target }) => setCall({ ...call, codec: SAVE_CODECS.find((codec) => codec === target.value) })}
        >
          <option value="">{t`no codec`}</option>
          {SAVE_CODECS.map((codec) => (
            <option key={codec}>{codec}</option>
          ))}
        </select>
        <span className="mono">)</span>
        <ActionButton
          icon={Save}
          label={t`Save`}
          progressLabel={saving.progress?.phase === 'storing' ? t`Storing` : writingLabel(saving.progress)}
          primary
          action={saving}
          onStart={() => save(call)}
        />
      </div>
      {failure && (
        <Problem failure={failure} title={failure.kind === 'input' ? t`Nothing was saved.` : undefined}>
          {(freePath ?? insideInput) && (
            <p>
              {freePath
                ? t`Spark never saves into a folder that exists, even an empty one.`
                : t`The output folder lies inside the input. Spark creates it before it lists the input, and then finds a folder where it expects only files.`}{' '}
              {otherPath && (
                <LinkButton onClick={() => save({ ...call, path: otherPath })}>
                  {saveToWords(visible(otherPath))}
                </LinkButton>
              )}
            </p>
          )}
        </Problem>
      )}
      {destination && <DestinationNote call={call} destination={destination} />}
      {call.codec && <CodecSettings codec={call.codec} />}
      <CommitSettings />
    </Card>
  )
}

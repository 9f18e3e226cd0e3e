import { t } from '@lingui/core/macro'
import { Save } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { HDFS, LOCAL, isLocal } from '../../core/fs/namespace'
import type { Failure } from '../../core/model/failure'
import { SAVE_CODECS, type SaveCall, type SaveCodec } from '../../core/model/scenario'
import { traitsOf } from '../../core/readers/traits'
import { answered, notify } from '../../state/notices/notices'
import { useScenario } from '../../state/scenario/scenario'
import { useAction } from '../../state/worker/use-action'
import { useQuery } from '../../state/queries/use-query'
import { useView } from '../../state/view/view'
import { useIsSaved } from '../../state/workspace/storage'
import type { Destination } from '../../worker/queries/save'
import { LinkButton } from '../shared/LinkButton'
import { Problem } from '../shared/Problem'
import { visible } from '../shared/text'
import { ActionButton, writingLabel } from './ActionButton'
import { OutputPathBox } from './CallBoxes'
import { setSave } from './output-call'
import { OutputMethod } from './OutputMethod'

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
    <p className="muted small">
      {hasChecksumFiles && `${t`The local filesystem puts a .crc file beside each part.`} `}
      {isSaved
        ? t`Save keeps the files in this browser, and they go nowhere else.`
        : t`Saved files are temporary, so download them if you want to keep them.`}{' '}
      <LinkButton onClick={() => setSave({ ...call, path: `${isLocal(uri) ? HDFS : LOCAL}/output` })}>
        {isLocal(uri) ? t`Use the virtual HDFS` : t`Use file:///`}
      </LinkButton>
    </p>
  )
}

/** saveAsTextFile, the one call whose files Splitscope really writes. */
export function SaveEditor({ call, destination }: { call: SaveCall; destination?: Destination }): ReactNode {
  const { read, steps } = useScenario(({ setup }) => setup)
  const isRoundRobin = steps?.some((step) => step.op === 'repartition' && !step.columns?.length)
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
    setSave(made)
    setFailed(undefined)
    const { revision } = useScenario.getState()
    const outcome = await saving.run(made)
    const isOnCard = useView.getState().tab === 'save' && useScenario.getState().revision === revision
    if (outcome.kind === 'cancelled') notify({ tone: 'info', text: t`The save was cancelled. Nothing was written.` })
    else if (outcome.kind === 'failed' && isOnCard) setFailed({ ...outcome, revision })
    else if (answered(outcome)) notify({ tone: 'info', text: savedWords(outcome.answer) })
  }

  return (
    <>
      <div className="call-line">
        <OutputMethod />(
        <OutputPathBox
          path={call.path}
          onPath={(path) => setSave({ ...call, path }, 'outputPath')}
          onEnter={() => void save(call)}
        />
        {', '}
        <select
          className="input mono"
          aria-label={t`Codec`}
          value={call.codec ?? ''}
          onChange={({ target }) => setSave({ ...call, codec: SAVE_CODECS.find((codec) => codec === target.value) })}
        >
          <option value="">{t`no codec`}</option>
          {SAVE_CODECS.map((codec) => (
            <option key={codec}>{codec}</option>
          ))}
        </select>
        )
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
      {traitsOf(read).isDataFrame && isRoundRobin && (
        <p className="muted small">
          {t`After a DataFrame’s repartition, each part has Spark’s number of lines, but which lines it holds is a model.`}
        </p>
      )}
      {call.codec && <CodecSettings codec={call.codec} />}
    </>
  )
}

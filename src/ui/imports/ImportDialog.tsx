import { plural, t } from '@lingui/core/macro'
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react'
import type { Failure } from '../../core/model/failure'
import { ownSetupOf } from '../../example/example-sizes'
import { withSetting } from '../../core/model/settings/conf'
import { withListing, withSettings } from '../../importers/setup-for'
import { ask } from '../../state/worker/ask'
import { notify } from '../../state/notices/notices'
import { updateOwnSetup, updateSetup, useScenario } from '../../state/scenario/scenario'
import { useAction } from '../../state/worker/use-action'
import { closeTemporary, useTemporary } from '../../state/workspace/temporary'
import type { AnswerOf } from '../../worker/protocol'
import { Dialog } from '../shared/Dialog'
import { Problem } from '../shared/Problem'
import { Progress } from '../shared/Progress'
import { blockSizeChoiceOf } from './block-size-choice'
import './imports.css'
import { ListingPreview } from './ListingPreview'
import { SettingsPreview } from './SettingsPreview'
import { SourceBox, type Source } from './SourceBox'

const TYPING_PAUSE_MS = 200

interface ImportDialogProps {
  start?: Source
  onImported?(): void
  onClose(): void
}

function importLabel(preview: AnswerOf<'imports.preview'>, count: number): string {
  if (preview.kind === 'settings') return plural(count, { one: 'Import # setting', other: 'Import # settings' })
  const { lossCount } = preview
  if (lossCount === 0) return plural(count, { one: 'Import # file', other: 'Import # files' })
  return t`Import ${plural(count, { one: '# file', other: '# files' })}, despite ${plural(lossCount, { one: '# bad line', other: '# bad lines' })}`
}

export function ImportDialog({ start, onImported, onClose }: ImportDialogProps): ReactNode {
  const [source, setSource] = useState(start)
  const [result, setResult] = useState<{ preview?: AnswerOf<'imports.preview'>; failure?: Failure }>({})
  const [keepsBlockSize, setKeepsBlockSize] = useState(true)
  const [reading, accepting] = [useAction('imports.preview'), useAction('imports.accept')]
  // A listing joins the user's own workspace, so it is their settings that count, whatever is shown.
  const shown = useScenario()
  const setup = ownSetupOf(useTemporary(({ temporary }) => temporary?.home.scenario) ?? shown)
  const { preview, failure } = result
  const count = preview?.kind === 'listing' ? preview.fileCount : Object.keys(preview?.conf ?? {}).length
  const choice = preview?.kind === 'listing' ? blockSizeChoiceOf(preview, setup) : undefined

  const read = useEffectEvent(async (blob: Blob) => {
    const outcome = await reading.run(blob)
    if (outcome.kind === 'answered') setResult({ preview: outcome.answer })
    if (outcome.kind === 'failed') setResult({ failure: outcome.failure })
  })
  useEffect(() => {
    const timer = source && setTimeout(() => read(source.blob), source.name === undefined ? TYPING_PAUSE_MS : 0)
    return () => clearTimeout(timer)
  }, [source])
  useEffect(() => () => void ask('imports.forget', null), [])

  function change(to?: Source): void {
    reading.cancel()
    accepting.cancel()
    setResult({})
    setSource(to)
  }

  async function accept(): Promise<void> {
    if (preview?.kind === 'settings') {
      updateOwnSetup((current) => withSettings(current, preview))
      notify({ tone: 'info', text: plural(count, { one: 'Imported # setting.', other: 'Imported # settings.' }) })
    } else {
      if (!(await closeTemporary())) return
      const outcome = await accepting.run(null)
      if (outcome.kind === 'failed') setResult({ preview, failure: outcome.failure })
      if (outcome.kind !== 'answered') return
      updateSetup((current) => {
        const listed = withListing(current, outcome.answer)
        return choice && !keepsBlockSize ? withSetting(listed, choice.row, undefined) : listed
      })
    }
    onImported?.()
    onClose()
  }

  return (
    <Dialog title={t`Import a listing or settings`} wide onClose={onClose}>
      <SourceBox source={source} onChange={change} />
      <div className="stack" aria-live="polite">
        {preview?.kind === 'listing' && (
          <ListingPreview preview={preview} choice={choice} keeps={keepsBlockSize} onKeep={setKeepsBlockSize} />
        )}
        {preview?.kind === 'settings' && <SettingsPreview preview={preview} />}
      </div>
      {failure && <Problem failure={failure} title={t`Nothing was imported.`} />}
      <div className="row import-actions">
        {reading.isRunning && (
          <Progress label={t`Reading`} share={reading.progress} onCancel={() => change(undefined)} />
        )}
        {accepting.isRunning && (
          <Progress label={t`Importing`} share={accepting.progress} onCancel={accepting.cancel} />
        )}
        <button type="button" className="button primary" disabled={count === 0 || accepting.isRunning} onClick={accept}>
          {preview && count > 0 ? importLabel(preview, count) : t`Import`}
        </button>
      </div>
    </Dialog>
  )
}

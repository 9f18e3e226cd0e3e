import { plural, t } from '@lingui/core/macro'
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react'
import type { Failure } from '../../core/model/failure'
import type { Setup } from '../../core/model/scenario'
import { formatCount } from '../../core/model/sizes'
import { ownSetupOf } from '../../example/example-sizes'
import { withSetting } from '../../core/model/settings/conf'
import type { FoundSplits } from '../../importers/find-splits'
import { withListing, withSettings } from '../../importers/setup-for'
import { ask } from '../../state/worker/ask'
import { notify } from '../../state/notices/notices'
import { updateOwnSetup, updateSetup, useScenario } from '../../state/scenario/scenario'
import { useAction } from '../../state/worker/use-action'
import { closeTemporary, useTemporary } from '../../state/workspace/temporary'
import type { PastePreview } from '../../worker/queries/imports'
import { Dialog } from '../shared/Dialog'
import { Problem } from '../shared/Problem'
import { Progress } from '../shared/Progress'
import { blockSizeChoiceOf } from './block-size-choice'
import './imports.css'
import { sourcesOf, type Pasted } from './pasted'
import { Preview } from './Preview'
import { showLoggedSplit } from './show-logged-split'
import { SourceBox } from './SourceBox'

const TYPING_PAUSE_MS = 200

interface ImportDialogProps {
  start: Pasted
  onImported?(): void
  onClose(): void
}

interface Result {
  preview?: PastePreview
  found?: FoundSplits
  failure?: Failure
}

const settingCountOf = ({ settings }: PastePreview): number =>
  Object.keys(settings?.conf ?? {}).length + (settings?.spark ? 1 : 0)

/** Gives nothing where there is nothing to do. */
function actionLabel(preview: PastePreview, found?: FoundSplits): string | undefined {
  const { listing, lossCount } = preview
  const [count, settingCount] = [listing?.fileCount ?? 0, settingCountOf(preview)]
  if (count > 0 && lossCount > 0)
    return t`Import ${plural(count, { one: '# file', other: '# files' })}, despite ${plural(lossCount, { one: '# bad line', other: '# bad lines' })}`
  if (count > 0 && settingCount > 0)
    return t`Import ${plural(count, { one: '# file', other: '# files' })} and ${plural(settingCount, { one: '# setting', other: '# settings' })}`
  if (count > 0) return plural(count, { one: 'Import # file', other: 'Import # files' })
  if (settingCount > 0) return plural(settingCount, { one: 'Import # setting', other: 'Import # settings' })
  const partition = found?.matched && formatCount(found.matched.partition)
  return partition && t`Show partition ${partition}`
}

export function ImportDialog({ start, onImported, onClose }: ImportDialogProps): ReactNode {
  const [pasted, setPasted] = useState(start)
  const [{ preview, found, failure }, setResult] = useState<Result>({})
  const [keepsBlockSize, setKeepsBlockSize] = useState(true)
  const [reading, accepting] = [useAction('imports.preview'), useAction('imports.accept')]
  // A listing joins the user's own workspace, so it is their settings that count, whatever is shown.
  const shown = useScenario()
  const setup = ownSetupOf(useTemporary(({ temporary }) => temporary?.home.scenario) ?? shown)
  const choice = preview && blockSizeChoiceOf(preview, setup)
  const label = preview && actionLabel(preview, found)

  const read = useEffectEvent(async (signal: AbortSignal) => {
    const sources = sourcesOf(pasted)
    if (sources.length === 0) return
    const outcome = await reading.run({ sources, conf: setup.conf })
    if (outcome.kind === 'failed') setResult({ failure: outcome.failure })
    if (outcome.kind !== 'answered') return
    const { answer } = outcome
    const keepsPlan = answer.splitCount > 0 && !answer.listing && settingCountOf(answer) === 0
    const search = keepsPlan ? await ask('imports.splits', answer.splits) : undefined
    if (signal.aborted) return
    setResult({
      preview: answer,
      found: search?.kind === 'answered' ? search.answer : undefined,
      failure: search?.kind === 'failed' ? search.failure : undefined,
    })
  })
  useEffect(() => {
    const stop = new AbortController()
    const timer = setTimeout(() => read(stop.signal), pasted.text === '' ? 0 : TYPING_PAUSE_MS)
    return () => {
      clearTimeout(timer)
      stop.abort()
    }
  }, [pasted])
  useEffect(() => () => void ask('imports.forget', null), [])

  function change(to: Pasted): void {
    reading.cancel()
    accepting.cancel()
    setResult({})
    setPasted(to)
  }

  async function accept(): Promise<void> {
    const { listing, settings, splits } = preview!
    const configured = (current: Setup): Setup => (settings ? withSettings(current, settings) : current)
    const count = settingCountOf(preview!)
    if (listing) {
      if (!(await closeTemporary())) return
      const outcome = await accepting.run({ settings })
      if (outcome.kind === 'failed') setResult({ preview, failure: outcome.failure })
      if (outcome.kind !== 'answered') return
      updateSetup((current) => {
        const listed = withListing(configured(current), outcome.answer)
        return choice && !keepsBlockSize ? withSetting(listed, choice.row, undefined) : listed
      })
    } else if (count > 0) {
      updateOwnSetup(configured)
      notify({ tone: 'info', text: plural(count, { one: 'Imported # setting.', other: 'Imported # settings.' }) })
    }
    if (splits.length > 0) void showLoggedSplit(splits)
    onImported?.()
    onClose()
  }

  return (
    <Dialog title={t`Paste your job`} wide onClose={onClose}>
      <SourceBox pasted={pasted} onChange={change} />
      <div className="stack" aria-live="polite">
        {preview && (
          <Preview
            preview={preview}
            earlier={(preview.listing ? setup : ownSetupOf(shown)).conf}
            blockSize={choice && { choice, keeps: keepsBlockSize, onKeep: setKeepsBlockSize }}
            found={found}
          />
        )}
      </div>
      {failure && <Problem failure={failure} title={t`Nothing was imported.`} />}
      <div className="row import-actions">
        {reading.isRunning && (
          <Progress
            label={t`Reading`}
            share={reading.progress}
            onCancel={() => change({ text: pasted.text, files: [] })}
          />
        )}
        {accepting.isRunning && (
          <Progress label={t`Importing`} share={accepting.progress} onCancel={accepting.cancel} />
        )}
        <button type="button" className="button primary" disabled={!label || accepting.isRunning} onClick={accept}>
          {label ?? t`Import`}
        </button>
      </div>
    </Dialog>
  )
}

import { plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { useState, type FormEvent, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { formatSize, parseCount, parseSize } from '../../core/model/sizes'
import { useAction } from '../../state/worker/use-action'
import { showPlaced } from '../../state/workspace/actions'
import { asCode } from '../../wording/as-code'
import type { Recipe } from '../../worker/files/manage'
import { Dialog } from '../shared/Dialog'
import { Progress } from '../shared/Progress'
import { revealTab } from '../shared/reveal'
import { refusalOf } from '../shared/refusal'

type Texts = Record<Exclude<keyof Recipe, 'name'>, string>

const DEFAULT_FOLDER = '/generated/'

const fieldLabels = (): Texts => ({
  count: t`Number of files`,
  size: t`Size of each`,
  lineLength: t`Line length`,
  path: t`Name on HDFS`,
})

const presets = (): Array<{ label: string; count: string; size: string }> => [
  { label: t`1 GiB`, count: '1', size: asCode('1 GiB') },
  { label: t`1 TiB`, count: '1', size: asCode('1 TiB') },
  { label: t`1,000 files of 1 MiB`, count: '1,000', size: asCode('1 MiB') },
]

function totalsOf({ count, size, lineLength }: Recipe): string {
  const [totalSize, lineCount] = [formatSize(count * size), count * Math.ceil(size / lineLength)]
  return plural(lineCount, { one: `${totalSize} and # line in all`, other: `${totalSize} and # lines in all` })
}

/** Without a name, it is named after what it is. */
function recipeOf(texts: Texts): Recipe {
  const [count, size, lineLength] = [parseCount(texts.count), parseSize(texts.size, 0), parseSize(texts.lineLength)]
  const sizeName = formatSize(size).replace(/[ ,]/g, '')
  const name = count === 1 ? `${sizeName}.txt` : `${count}x${sizeName}`
  return { count, size, lineLength, name, path: texts.path.trim() || DEFAULT_FOLDER }
}

function previewOf(texts: Texts): Recipe | undefined {
  try {
    return recipeOf(texts)
  } catch {
    return undefined
  }
}

export function GenerateDialog({ onClose }: { onClose(): void }): ReactNode {
  const [texts, setTexts] = useState<Texts>({ count: '1', size: asCode('1 GiB'), lineLength: '100', path: '' })
  const [error, setError] = useState<string>()
  const { run, isRunning, cancel } = useAction('files.generate')
  const recipe = previewOf(texts)
  const labels = fieldLabels()
  function change(some: Partial<Texts>): void {
    setTexts({ ...texts, ...some })
    setError(undefined)
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault()
    const refusal = await refusalOf(async () => {
      const outcome = await run(recipeOf(texts))
      if (outcome.kind !== 'answered') return outcome
      await showPlaced(outcome.answer)
      // A dialog that closes scrolls back to its button, so it has to close first.
      flushSync(onClose)
      revealTab()
      return outcome
    })
    setError(refusal)
  }

  return (
    <Dialog title={t`Generate files`} onClose={onClose}>
      <p className="muted">
        <Trans>
          Each file has numbered lines of one length. They are computed as they are read, so a terabyte takes no space.
          If you name a folder that exists, they go into it.
        </Trans>
      </p>
      <div className="row">
        {presets().map(({ label, count, size }) => (
          <button
            key={label}
            type="button"
            className="button"
            aria-pressed={count === texts.count && size === texts.size}
            onClick={() => change({ count, size })}
          >
            {label}
          </button>
        ))}
      </div>
      <form className="stack" onSubmit={submit}>
        <div className="generate-fields">
          {(Object.keys(labels) as Array<keyof Texts>).map((name) => (
            <label key={name} className="field">
              {labels[name]}
              <input
                className="input mono"
                autoComplete="off"
                spellCheck={false}
                data-autofocus={name === 'size' || undefined}
                placeholder={name === 'path' ? DEFAULT_FOLDER + (recipe?.name ?? '') : undefined}
                value={texts[name]}
                onChange={({ target }) => change({ [name]: target.value })}
              />
            </label>
          ))}
        </div>
        {error && (
          <p className="error-text" role="alert">
            {error}
          </p>
        )}
        <div className="row">
          <button className="button primary" disabled={isRunning}>
            <Trans>Generate</Trans>
          </button>
          {isRunning ? (
            <Progress label={t`Generating`} onCancel={cancel} />
          ) : (
            recipe && <span className="small muted">{totalsOf(recipe)}</span>
          )}
        </div>
      </form>
    </Dialog>
  )
}

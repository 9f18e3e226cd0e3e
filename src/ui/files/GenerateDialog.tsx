import { useState, type FormEvent, type ReactNode } from 'react'
import { formatSize, parseCount, parseSize, plural } from '../../core/model/sizes'
import { useAction } from '../../state/worker/use-action'
import { showPlaced } from '../../state/workspace/actions'
import type { Recipe } from '../../worker/files/manage'
import { Dialog } from '../shared/Dialog'
import { Progress } from '../shared/Progress'
import { refusalOf } from '../shared/refusal'

const FIELDS = { count: 'Number of files', size: 'Size of each', lineLength: 'Line length', path: 'Name on HDFS' }
type Texts = Record<keyof typeof FIELDS, string>

const PRESETS = [
  { label: '1 GiB', count: '1', size: '1 GiB' },
  { label: '1 TiB', count: '1', size: '1 TiB' },
  { label: '1,000 files of 1 MiB', count: '1,000', size: '1 MiB' },
]

/** Without a name, it is named after what it is. */
function recipeOf(texts: Texts): Recipe {
  const [count, size, lineLength] = [parseCount(texts.count), parseSize(texts.size, 0), parseSize(texts.lineLength)]
  const sizeName = formatSize(size).replace(/[ ,]/g, '')
  const path = texts.path.trim() || `/generated/${count === 1 ? `${sizeName}.txt` : `${count}x${sizeName}`}`
  return { count, size, lineLength, path }
}

function previewOf(texts: Texts): Recipe | undefined {
  try {
    return recipeOf(texts)
  } catch {
    return undefined
  }
}

export function GenerateDialog({ onClose }: { onClose(): void }): ReactNode {
  const [texts, setTexts] = useState<Texts>({ count: '1', size: '1 GiB', lineLength: '100', path: '' })
  const [error, setError] = useState<string>()
  const { run, isRunning, cancel } = useAction('files.generate')
  const recipe = previewOf(texts)
  function change(some: Partial<Texts>): void {
    setTexts({ ...texts, ...some })
    setError(undefined)
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault()
    const refusal = await refusalOf(async () => {
      const outcome = await run(recipeOf(texts))
      if (outcome.kind !== 'answered') return outcome
      showPlaced(outcome.answer)
      onClose()
      return outcome
    })
    setError(refusal)
  }

  return (
    <Dialog title="Generate files" onClose={onClose}>
      <p className="muted">Numbered lines of one length, computed as they are read. A terabyte takes no space.</p>
      <div className="row">
        {PRESETS.map(({ label, count, size }) => (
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
          {(Object.keys(FIELDS) as Array<keyof Texts>).map((name) => (
            <label key={name} className="field">
              {FIELDS[name]}
              <input
                className="input mono"
                autoComplete="off"
                spellCheck={false}
                data-autofocus={name === 'size' || undefined}
                placeholder={name === 'path' ? recipe?.path : undefined}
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
            Generate
          </button>
          {isRunning ? (
            <Progress label="Generating" onCancel={cancel} />
          ) : (
            recipe && (
              <span className="small muted">
                {formatSize(recipe.count * recipe.size)} and{' '}
                {plural(recipe.count * Math.ceil(recipe.size / recipe.lineLength), 'line')} in all
              </span>
            )
          )}
        </div>
      </form>
    </Dialog>
  )
}

import { t } from '@lingui/core/macro'
import { Plural, Trans } from '@lingui/react/macro'
import { FileInput, X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { create } from 'zustand'
import { nameOf } from '../../core/fs/path'
import { useResults } from '../../state/queries/results'
import { useQuery } from '../../state/queries/use-query'
import { Boundary } from '../shared/Boundary'
import { IconButton } from '../shared/IconButton'
import { visible } from '../shared/text'
import { LazyImportDialog } from './lazy-import-dialog'
import type { Pasted } from './pasted'
import './imports.css'

/** Outside the component, which starts afresh on every tab. */
const useAnswered = create<{ paths?: string }>(() => ({}))

function Suggestion({ name, format, otherCount }: { name: string; format: string; otherCount: number }): ReactNode {
  return (
    <p>
      <Trans>
        <b>
          <bdi>{name}</bdi> looks like <code>{format}</code>.
        </b>{' '}
        So far it is read as plain text.
      </Trans>{' '}
      {otherCount > 0 && (
        <Plural
          value={otherCount}
          one="# other file can be imported with it."
          other="# other files can be imported with it."
        />
      )}
    </p>
  )
}

/** A dropped listing stays a text file until the user chooses otherwise. */
export function ImportOffer(): ReactNode {
  const hasDropped = useResults(({ overview }) => !!overview?.tally.dropped)
  const offered = useQuery('imports.offer', hasDropped ? null : undefined, { priority: 'rest' }).answer ?? []
  const paths = JSON.stringify(offered.map(({ path }) => path))
  const answeredPaths = useAnswered((answered) => answered.paths)
  const [start, setStart] = useState<Pasted>()
  const answer = (): void => useAnswered.setState({ paths })
  const [first] = offered
  return (
    <>
      {first && paths !== answeredPaths && (
        <section className="card import-offer" aria-label={t`Offer to import`}>
          <FileInput aria-hidden />
          <Suggestion name={visible(nameOf(first.path))} format={first.format} otherCount={offered.length - 1} />
          <button
            type="button"
            className="button primary"
            onClick={() =>
              setStart({ text: '', files: offered.map(({ path, blob }) => ({ name: nameOf(path), blob })) })
            }
          >
            <Trans>Import it…</Trans>
          </button>
          <IconButton icon={X} label={t`Keep it as text`} quiet onClick={answer} />
        </section>
      )}
      <Boundary>
        {start && <LazyImportDialog start={start} onImported={answer} onClose={() => setStart(undefined)} />}
      </Boundary>
    </>
  )
}

import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { FileInput, X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { create } from 'zustand'
import { nameOf } from '../../core/fs/path'
import { useResults } from '../../state/queries/results'
import { useQuery } from '../../state/queries/use-query'
import { Boundary } from '../shared/Boundary'
import { IconButton } from '../shared/IconButton'
import { visible } from '../shared/text'
import { LazyImportDialog } from './ImportButton'
import type { Source } from './SourceBox'
import './imports.css'

/** Outside the component, which starts afresh on every tab. */
const useAnswered = create<{ path?: string }>(() => ({}))

function Suggestion({ name, format }: { name: string; format: string }): ReactNode {
  return (
    <p>
      <Trans>
        <b>
          <bdi>{name}</bdi> looks like <code>{format}</code>.
        </b>{' '}
        So far it is read as plain text.
      </Trans>
    </p>
  )
}

/** A dropped listing stays a text file until the user chooses otherwise. */
export function ImportOffer(): ReactNode {
  const hasDropped = useResults(({ overview }) => !!overview?.tally.dropped)
  const offer = useQuery('imports.offer', hasDropped ? null : undefined, { priority: 'rest' }).answer
  const answeredPath = useAnswered(({ path }) => path)
  const [source, setSource] = useState<Source>()
  const answer = (): void => useAnswered.setState({ path: offer?.path })
  return (
    <>
      {offer && offer.path !== answeredPath && (
        <section className="card import-offer" aria-label={t`Offer to import`}>
          <FileInput aria-hidden />
          <Suggestion name={visible(nameOf(offer.path))} format={offer.format} />
          <button
            type="button"
            className="button primary"
            onClick={() => setSource({ name: nameOf(offer.path), blob: offer.blob })}
          >
            <Trans>Import it…</Trans>
          </button>
          <IconButton icon={X} label={t`Keep it as text`} quiet onClick={answer} />
        </section>
      )}
      <Boundary>
        {source && <LazyImportDialog start={source} onImported={answer} onClose={() => setSource(undefined)} />}
      </Boundary>
    </>
  )
}

import { plural, t } from '@lingui/core/macro'
import { useId, type ReactNode } from 'react'
import { formatSize, parseSize } from '../../../core/model/sizes'
import { useResults } from '../../../state/queries/results'
import { useQuery } from '../../../state/queries/use-query'
import { updateSetup, useScenario } from '../../../state/scenario/scenario'
import { joinSentences } from '../../../wording/joins'
import { LinkButton } from '../../shared/LinkButton'
import { ValueBox } from '../../shared/ValueBox'
import { GROUP_WORDS, type OfFormat } from './words'

/** What Spark's own writers aim at: parquet.block.size and orc.stripe.size. */
const WRITER_DEFAULTS = { parquet: 128 * 2 ** 20, orc: 64 * 2 ** 20 }

const assume = (rowGroupSize?: number): void => updateSetup((setup) => ({ ...setup, rowGroupSize }), 'rowGroupSize')
const parse = (text: string): number | undefined => (text.trim() === '' ? undefined : parseSize(text))

function shownOf(bytes: number): string {
  const rounded = formatSize(bytes)
  return parseSize(rounded.replace(/\.\d+/, '')) === bytes ? rounded : String(bytes)
}

export const ModelBadge = (): ReactNode => <span className="badge marked">{t`model`}</span>

/** Lets the user assume a size for the groups of files that have no footer. */
export function ModelField({ format }: OfFormat): ReactNode {
  const id = useId()
  const bytes = useScenario(({ setup }) => setup.rowGroupSize)
  const fileCount = useQuery('groups.withoutFooter', null).answer
  if (!fileCount) return null
  const size = formatSize(WRITER_DEFAULTS[format])
  return (
    <div className="group-model stack">
      <p>
        {plural(fileCount, {
          one: '# file is known by its size alone. The tasks are exact, but only its footer can tell which of them get rows.',
          other:
            '# files are known by their sizes alone. The tasks are exact, but only the footers can tell which of them get rows.',
        })}
      </p>
      <div className="row">
        <label htmlFor={id}>{GROUP_WORDS[format].assume()}</label>
        <ValueBox id={id} placeholder={t`a size`} shown={bytes ? shownOf(bytes) : ''} parse={parse} onValue={assume} />
        {bytes ? (
          <>
            <ModelBadge />
            <LinkButton onClick={() => assume(undefined)}>{t`Remove the model`}</LinkButton>
          </>
        ) : (
          <LinkButton onClick={() => assume(WRITER_DEFAULTS[format])}>{t`Use Spark’s default of ${size}`}</LinkButton>
        )}
      </div>
    </div>
  )
}

export function MapNote({ format }: OfFormat): ReactNode {
  // A listing has no groups on its map until a size is assumed for them.
  const hasGroups = useResults(
    ({ overview, total }) => !!(overview?.tally.withBytes || overview?.setup.rowGroupSize || total?.totalBytes),
  )
  return (
    <>
      {hasGroups && (
        <p className="small muted">{joinSentences([GROUP_WORDS[format].rule(), t`A hatched split reads nothing.`])}</p>
      )}
      <ModelField format={format} />
    </>
  )
}

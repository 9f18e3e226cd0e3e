import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { ExternalLink } from 'lucide-react'
import type { ReactNode } from 'react'
import { formatCount, formatSize } from '../../core/model/sizes'
import type { Tab } from '../../state/view/view'
import { asCode } from '../../wording/as-code'
import type { Value } from '../readers/chain/step'
import { isSize, labelOf, type ValueName } from '../readers/chain/value-labels'
import { Problem } from '../shared/Problem'
import { visible } from '../shared/text'
import type { Source } from '../readers/chain/classes'
import type { Row } from './job'

const PROJECTS = { spark: asCode('Spark'), hadoop: asCode('Hadoop'), parquet: asCode('Parquet'), orc: asCode('ORC') }

const PICTURES: Record<Tab, () => string> = {
  paths: () => t`See it on the Paths tab`,
  splits: () => t`See it on the Splits tab`,
  bytes: () => t`See it on the Bytes tab`,
  tasks: () => t`See it on the Tasks tab`,
  save: () => t`See it on the Save tab`,
}

function valueText(name: ValueName, value: Value): string {
  if (typeof value === 'string') return visible(value)
  if (typeof value === 'boolean') return value ? t`yes` : t`no`
  if (Array.isArray(value)) return value.length > 0 ? visible(value.join(', ')) : t`none`
  if (typeof value === 'number') {
    if (name === 'maxSize' && value > Number.MAX_SAFE_INTEGER) return asCode('Long.MAX_VALUE')
    if (!isSize(name)) return formatCount(value)
    return value < 1024 ? formatSize(value) : `${formatCount(value)} (${formatSize(value)})`
  }
  const [min, max] = [formatCount(value.min), formatCount(value.max)]
  return value.min === value.max ? min : Number.isFinite(value.max) ? t`${min} to ${max}` : t`at least ${min}`
}

interface StepDetailsProps {
  row: Row
  source: Source
  onPicture(): void
}

export function StepDetails({ row, source, onPicture }: StepDetailsProps): ReactNode {
  const values = Object.entries(row.values ?? {}).filter(([, value]) => value !== undefined) as [ValueName, Value][]
  const { fileName, version } = source
  const project = PROJECTS[source.project]
  return (
    <div className="call-details stack">
      <p>{row.does}</p>
      {values.length > 0 && (
        <dl>
          {values.map(([name, value]) => (
            <div key={name}>
              <dt>{labelOf(name)}</dt>
              <dd>{valueText(name, value)}</dd>
            </div>
          ))}
        </dl>
      )}
      {row.failure && <Problem failure={row.failure} />}
      {row.pseudocode && (
        <figure>
          <figcaption>
            <Trans>Pseudocode</Trans>
          </figcaption>
          <pre>{row.pseudocode}</pre>
        </figure>
      )}
      {row.correction && <p className="call-correction">{row.correction}</p>}
      <div className="call-links">
        <button type="button" className="button" onClick={onPicture}>
          {PICTURES[row.tab]()}
        </button>
        <a className="link" href={source.url} target="_blank" rel="noreferrer">
          <Trans>
            {fileName} in {project} {version}
          </Trans>{' '}
          <ExternalLink aria-hidden />
        </a>
      </div>
    </div>
  )
}

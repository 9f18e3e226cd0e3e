import { plural, t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { formatCount } from '../../../core/model/sizes'
import type { FilterCompletion } from '../../../core/readers/data-frame/filter/complete'
import { failureText } from '../../../wording/failures'
import type { FilterDraft } from '../../../worker/queries/readers'
import { visible } from '../../shared/text'

interface FilterMenuProps {
  /** The list's id. Each option's id is this and its index. */
  id: string
  draft: FilterDraft
  active: number
  onChoose(item: FilterCompletion): void
}

function hintOf({ items, count, failure, fileCounts, hasPartitionColumns }: FilterDraft): string {
  const [shown, all] = [items.length, count].map(formatCount)
  if (count > items.length) return t`The first ${shown} of ${all} are shown. Type to narrow them down.`
  if (failure && count === 0) return visible(failureText(failure))
  if (!hasPartitionColumns) return t`This read has no column=value folders, so a filter drops no file.`
  if (!fileCounts || count > 0) return t`Write SQL with comparisons, IN, BETWEEN, IS NULL, AND, OR and NOT.`
  const kept = formatCount(fileCounts.kept)
  return plural(fileCounts.listed, {
    one: `This filter keeps ${kept} of # file.`,
    other: `This filter keeps ${kept} of # files.`,
  })
}

/** The suggestions under the filter's box, and what the filter would do. The focus stays in the box. */
export function FilterMenu({ id, draft, active, onChoose }: FilterMenuProps): ReactNode {
  return (
    <div className="path-menu filter-menu" onMouseDown={(event) => event.preventDefault()}>
      {draft.items.length > 0 && (
        <ul id={id} role="listbox" aria-label={t`Completions`}>
          {draft.items.map((item, index) => (
            <li
              key={index}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === active}
              onClick={() => onChoose(item)}
            >
              <bdi className="clip">{visible(item.text)}</bdi>
              <span className="muted small">{item.kind === 'dataColumn' ? t`inside the files` : item.type}</span>
            </li>
          ))}
        </ul>
      )}
      <p className="muted small">{hintOf(draft)}</p>
    </div>
  )
}

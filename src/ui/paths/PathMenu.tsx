import { plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Completion, Completions } from '../../core/explain/paths/complete'
import { formatSize } from '../../core/model/sizes'
import { visible } from '../shared/text'

interface PathMenuProps {
  /** The list's id. Each option's id is this and its index. */
  id: string
  completions: Completions
  active?: Completion
  onChoose(item: Completion): void
}

function countText({ count, isPattern, items }: Completions): string {
  const shown = items.length
  if (count <= shown)
    return isPattern
      ? plural(count, { one: '# name matches', other: '# names match' })
      : plural(count, { one: '# name', other: '# names' })
  return isPattern
    ? plural(count, {
        one: `# name matches; the first ${shown} are shown`,
        other: `# names match; the first ${shown} are shown`,
      })
    : plural(count, { one: `# name; the first ${shown} are shown`, other: `# names; the first ${shown} are shown` })
}

/** The suggestions under the path box. The focus stays in the box. */
export function PathMenu({ id, completions, active, onChoose }: PathMenuProps): ReactNode {
  return (
    <div className="path-menu" onMouseDown={(event) => event.preventDefault()}>
      <ul id={id} role="listbox" aria-label={t`Completions`}>
        {completions.items.map((item, index) => (
          <li
            key={item.text}
            id={`${id}-${index}`}
            role="option"
            aria-selected={item === active}
            onClick={() => onChoose(item)}
          >
            <bdi className="clip">{visible(item.name)}</bdi>
            <span className="muted small">
              {item.isHidden && (
                <>
                  <Trans>hidden</Trans> ·{' '}
                </>
              )}
              {item.size === undefined ? t`folder` : formatSize(item.size)}
            </span>
          </li>
        ))}
      </ul>
      <p className="muted small">{countText(completions)}</p>
    </div>
  )
}

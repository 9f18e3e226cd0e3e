import { plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { ChevronDown, ChevronRight, File } from 'lucide-react'
import type { ReactNode } from 'react'
import type { TreeRow } from '../../core/explain/paths/tree'
import { formatSize } from '../../core/model/sizes'
import { makeInput } from '../../state/workspace/actions'
import { LinkButton } from '../shared/LinkButton'
import { visible } from '../shared/text'
import { GROUPS } from './groups'

const INDENT_PX = 14
const MAX_INDENT = 10

function whyOf({ verdict, name, isOpen, depth }: TreeRow): string {
  const isFolder = isOpen !== undefined
  if (!verdict) return depth === 0 ? '' : t`Spark never looks here`
  const { times, part } = verdict
  switch (verdict.kind) {
    case 'kept':
      return times ? plural(times, { one: 'read # time', other: 'read # times' }) : ''
    case 'unmatched':
      return part ? t`does not match ${part}` : t`not on the path`
    case 'hidden':
      return name.startsWith('.')
        ? t`starts with a dot`
        : name.startsWith('_')
          ? t`starts with _`
          : t`still being copied`
    case 'skipped':
      return isFolder ? t`subfolders are not read` : t`its folder is not read`
    case 'passed':
      return isFolder ? t`on the path` : t`a file, where the path needs a folder`
    case 'listed':
      return t`its entries are listed`
    case 'prunedFolder':
      return t`no row in it can pass the filter`
    case 'pruned':
      return t`the filter drops its folder`
    case 'filtered':
      return t`fails your filter`
    case 'subfolder':
      return t`a subfolder is not a file`
    case 'folderAsFile':
      return t`treated as an empty file`
    case 'colon':
      return t`a colon makes it look like a URI`
  }
}

export function TreeRowView({ row, index, onToggle }: { row: TreeRow; index: number; onToggle(): void }): ReactNode {
  const { path, depth, isOpen, size, group } = row
  const [name, why] = [visible(row.name), visible(whyOf(row))]
  const view = group && GROUPS[group]
  const label = (
    <bdi className="clip mono" title={visible(path)}>
      {name}
    </bdi>
  )
  return (
    <tr className={group} aria-rowindex={index + 2}>
      <td style={{ paddingLeft: 4 + INDENT_PX * Math.min(depth, MAX_INDENT) }}>
        {isOpen === undefined ? (
          <span className="tree-name">
            <File aria-hidden />
            {label}
          </span>
        ) : (
          <button type="button" className="tree-name" aria-expanded={isOpen} onClick={onToggle}>
            {isOpen ? <ChevronDown aria-hidden /> : <ChevronRight aria-hidden />}
            {label}
          </button>
        )}
      </td>
      <td className="number muted tree-size">
        {isOpen === undefined ? formatSize(size) : plural(size, { one: '# entry', other: '# entries' })}
      </td>
      <td title={why}>
        <span className="tree-verdict">
          {view && (
            <b>
              <view.Icon aria-hidden />
              {view.name()}
            </b>
          )}
          <span className="muted clip">{why}</span>
        </span>
      </td>
      <td className="tree-read">
        <LinkButton aria-label={t`Read ${name}`} onClick={() => makeInput(path)}>
          <Trans>Read</Trans>
        </LinkButton>
      </td>
    </tr>
  )
}

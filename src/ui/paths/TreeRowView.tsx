import {
  Ban,
  Check,
  ChevronDown,
  ChevronRight,
  CornerDownRight,
  EyeOff,
  File,
  Minus,
  type LucideIcon,
} from 'lucide-react'
import type { ReactNode } from 'react'
import type { Group, TreeRow } from '../../core/explain/paths/tree'
import { formatSize, plural } from '../../core/model/sizes'
import { makeInput } from '../../state/workspace/actions'
import { LinkButton } from '../shared/LinkButton'
import { visible } from '../shared/text'

export const GROUP_ICONS: Record<Group, LucideIcon> = {
  kept: Check,
  hidden: EyeOff,
  unmatched: Minus,
  skipped: CornerDownRight,
  refused: Ban,
}

const INDENT_PX = 14
const DEEPEST_INDENT = 10

function whyOf({ verdict, name, isOpen, depth }: TreeRow): string {
  const isFolder = isOpen !== undefined
  if (!verdict) return depth === 0 ? '' : 'Spark never looks here'
  switch (verdict.kind) {
    case 'kept':
      return verdict.times ? `read ${verdict.times} times` : ''
    case 'unmatched':
      return verdict.part ? `does not match ${verdict.part}` : 'not on the path'
    case 'hidden':
      return /^[_.]/.test(name) ? `starts with ${name[0] === '.' ? 'a dot' : '_'}` : 'still being copied'
    case 'skipped':
      return isFolder ? 'subfolders are not read' : 'its folder is not read'
    default:
      return {
        passed: isFolder ? 'on the path' : 'a file, where the path needs a folder',
        listed: 'its entries are listed',
        filtered: 'fails your filter',
        subfolder: 'a subfolder is not a file',
        folderAsFile: 'taken for an empty file',
        colon: 'a colon makes it look like a URI',
      }[verdict.kind]
  }
}

export function TreeRowView({ row, index, onToggle }: { row: TreeRow; index: number; onToggle(): void }): ReactNode {
  const { path, depth, isOpen, size, group } = row
  const [name, why] = [visible(row.name), visible(whyOf(row))]
  const Icon = group && GROUP_ICONS[group]
  const label = (
    <bdi className="clip mono" title={visible(path)}>
      {name}
    </bdi>
  )
  return (
    <tr className={group} aria-rowindex={index + 2}>
      <td style={{ paddingLeft: 4 + INDENT_PX * Math.min(depth, DEEPEST_INDENT) }}>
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
        {isOpen === undefined ? formatSize(size) : plural(size, 'entry', 'entries')}
      </td>
      <td title={why}>
        <span className="tree-verdict">
          {Icon && (
            <b>
              <Icon aria-hidden />
              {group}
            </b>
          )}
          <span className="muted clip">{why}</span>
        </span>
      </td>
      <td className="tree-read">
        <LinkButton aria-label={`Read ${name}`} onClick={() => makeInput(path)}>
          Read
        </LinkButton>
      </td>
    </tr>
  )
}

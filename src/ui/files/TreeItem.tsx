import { t } from '@lingui/core/macro'
import { ChevronDown, ChevronRight, Ellipsis, Pin, Sparkles, type LucideIcon } from 'lucide-react'
import type { MouseEvent, ReactNode } from 'react'
import { HDFS, LOCAL } from '../../core/fs/namespace'
import { formatCount, formatSize } from '../../core/model/sizes'
import { useIsSaved } from '../../state/workspace/storage'
import type { TreeRow } from '../../worker/files/tree'
import { visible } from '../shared/text'

interface TreeItemProps {
  id: string
  row: TreeRow
  hasCursor: boolean
  onChoose(): void
  onToggle(): void
  onActions(): void
}

const INDENT_PX = 10
/** Deeper rows would have no room for their names. */
const MAX_INDENTS = 6

export const labelOf = ({ name, depth }: TreeRow): string => visible(depth === 0 && name === LOCAL ? `${name}/` : name)

function noteOn({ path, depth, file, folder }: TreeRow, isSaved: boolean): string | undefined {
  if (file) return file.origin === 'dropped' && !file.hasBytes ? t`drop again` : undefined
  if (depth > 0) return folder!.isOpen && folder!.childCount < 10 ? undefined : formatCount(folder!.childCount)
  return path === HDFS ? (isSaved ? t`saved` : t`not saved`) : path === LOCAL ? t`read in place` : undefined
}

const alone = (act: () => void) => (event: MouseEvent) => {
  event.stopPropagation()
  act()
}

function Mark({ icon: Icon, label }: { icon: LucideIcon; label: string }): ReactNode {
  return (
    <span className="entry-mark" role="img" aria-label={label} title={label}>
      <Icon aria-hidden />
    </span>
  )
}

export function TreeItem({ id, row, hasCursor, onChoose, onToggle, onActions }: TreeItemProps): ReactNode {
  const isSaved = useIsSaved()
  const { depth, file, folder } = row
  const label = labelOf(row)
  const note = noteOn(row, isSaved)
  const blockSize = file?.blockSize ? formatSize(file.blockSize) : undefined
  const Chevron = folder?.isOpen ? ChevronDown : ChevronRight
  return (
    <div
      id={id}
      role="treeitem"
      aria-level={depth + 1}
      aria-expanded={folder?.isOpen}
      aria-selected={row.isInput}
      className={`entry-item ${hasCursor ? 'has-cursor' : ''}`}
      style={{ paddingLeft: Math.min(depth, MAX_INDENTS) * INDENT_PX }}
      onClick={onChoose}
    >
      <span className="entry-chevron" onClick={folder && alone(onToggle)}>
        {folder && <Chevron aria-hidden />}
      </span>
      <span className="entry-name clip" title={label}>
        {label}
      </span>
      {note && <span className="entry-note">{note}</span>}
      {file?.origin === 'generated' && <Mark icon={Sparkles} label={t`generated`} />}
      {blockSize && <Mark icon={Pin} label={t`own block size of ${blockSize}`} />}
      {file && <span className="entry-note">{formatSize(file.size)}</span>}
      <button
        type="button"
        className="entry-more"
        aria-label={t`Actions for ${label}`}
        title={t`Actions`}
        tabIndex={hasCursor ? 0 : -1}
        onClick={alone(onActions)}
      >
        <Ellipsis aria-hidden />
      </button>
    </div>
  )
}

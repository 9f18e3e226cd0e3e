import { plural, t } from '@lingui/core/macro'
import { useState, type ReactNode } from 'react'
import { formatSize } from '../../core/model/sizes'
import { useQuery } from '../../state/queries/use-query'
import { Dialog } from '../shared/Dialog'
import { RowScroller } from '../shared/RowScroller'
import { visible } from '../shared/text'

const ROW_COUNT = 12
const ROW_PX = 30

interface FilePickerProps {
  current: number
  onPick(file: number): void
  onClose(): void
}

export function FilePicker({ current, onPick, onClose }: FilePickerProps): ReactNode {
  const [list, setList] = useState({ filter: '', first: Math.max(0, current - ROW_COUNT / 2) })
  const { files = [], matchCount } = useQuery('bytes.files', { ...list, count: ROW_COUNT }).answer ?? {}
  return (
    <Dialog title={t`Choose a file of the input`} onClose={onClose}>
      <input
        type="search"
        className="input"
        aria-label={t`Filter by name`}
        placeholder={t`Filter by name or folder`}
        data-autofocus
        value={list.filter}
        onChange={({ target }) => setList({ filter: target.value, first: 0 })}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || matchCount !== 1) return
          // Or the key would press the button that gets the focus back.
          event.preventDefault()
          onPick(files[0].index)
        }}
      />
      <p className="muted small" aria-live="polite">
        {matchCount !== undefined && plural(matchCount, { one: '# file', other: '# files' })}
      </p>
      <RowScroller
        label={t`Files of the input`}
        rowCount={matchCount ?? 0}
        shownCount={ROW_COUNT}
        rowPx={ROW_PX}
        first={list.first}
        onScroll={(first) => setList({ ...list, first })}
      >
        {files.map(({ index, path, size }, nth) => (
          <button
            key={nth}
            type="button"
            className="file-choice"
            style={{ height: ROW_PX }}
            aria-current={index === current}
            onClick={() => onPick(index)}
          >
            <span className="clip mono">
              <bdi>{visible(path)}</bdi>
            </span>
            <span className="muted small">{formatSize(size)}</span>
          </button>
        ))}
      </RowScroller>
    </Dialog>
  )
}
